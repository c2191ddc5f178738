package dev.tntaim.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A name that is safe as a file's name on every system, and as one word of a command. */
public record CannonName(String text) implements Comparable<CannonName> {
  public static final int MAX_LENGTH = 24;

  private static final Pattern ALLOWED = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]*");
  private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

  /** Ignores letter case and character width; refuses anything but letters, digits, _ and -. */
  public CannonName {
    String typed = text;
    text = Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    if (text.length() > MAX_LENGTH
        || !ALLOWED.matcher(text).matches()
        || WINDOWS_DEVICE.matcher(text).matches()) {
      throw new Refusal(Message.of("name.bad").with("name", typed).with("max", MAX_LENGTH));
    }
  }

  /** ASCII only, because a server's file system encoding often holds nothing else. */
  public String fileStem() {
    return URLEncoder.encode(text, UTF_8);
  }

  static Optional<CannonName> ofFileStem(String stem) {
    try {
      return Optional.of(new CannonName(URLDecoder.decode(stem, UTF_8)));
    } catch (Refusal | IllegalArgumentException notOurs) {
      return Optional.empty();
    }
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
