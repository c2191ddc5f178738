package dev.tntaim.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A name that is safe as a file's name on every system, and as one word of a command. */
public record CannonName(String text) implements Comparable<CannonName> {
  public static final int MAX_LENGTH = 24;

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]*");
  private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

  /** The bundled cannon that is aimed while no other is chosen. */
  public static final CannonName FIRST = new CannonName("shaft");

  /** Ignores letter case and character width; refuses anything but letters, digits, _ and -. */
  public CannonName {
    String typed = text;
    text = folded(typed);
    if (!isAllowed(text)) {
      throw new Refusal(Message.of("name.bad").with("name", typed).with("max", MAX_LENGTH));
    }
  }

  /** ASCII only, because a server's file system encoding often holds nothing else. */
  public String fileStem() {
    return URLEncoder.encode(text, UTF_8);
  }

  /** The name that this stem spells, if it spells one. */
  static Optional<CannonName> ofFileStem(String stem) {
    try {
      return Optional.of(new CannonName(URLDecoder.decode(stem, UTF_8)));
    } catch (Refusal | IllegalArgumentException notOurs) {
      return Optional.empty();
    }
  }

  /** The nearest name to any text: "Gun (1)" gives gun-1, or gun-1-2 if that is taken. */
  public static CannonName after(String anything, Set<CannonName> taken) {
    String words =
        String.join("-", WORD.matcher(folded(anything)).results().map(MatchResult::group).toList());
    String stem = words.isEmpty() ? "cannon" : words;
    for (int number = 1; ; number++) {
      String suffix = number == 1 ? "" : "-" + number;
      String start = stem.substring(0, Math.min(stem.length(), MAX_LENGTH - suffix.length()));
      // The cut may have left half of a character.
      String name = start.replaceFirst("[-\\p{Cs}]+$", "") + suffix;
      if (isAllowed(name) && !taken.contains(new CannonName(name))) {
        return new CannonName(name);
      }
    }
  }

  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }

  private static boolean isAllowed(String text) {
    return text.length() <= MAX_LENGTH
        && WORD.matcher(text).matches()
        && !WINDOWS_DEVICE.matcher(text).matches();
  }

  @Override
  public int compareTo(CannonName other) {
    return text.compareTo(other.text);
  }

  @Override
  public String toString() {
    return text;
  }
}
