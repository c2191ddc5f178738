package dev.tntaim.command;

import dev.tntaim.engine.Target;
import dev.tntaim.engine.Vec3;
import dev.tntaim.host.Pose;
import dev.tntaim.session.Call;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A place as typed or pasted, and the words that follow it.
 *
 * @param point whole numbers for x and z mean the middle of that block, as in the game's commands
 */
record Coordinates(Vec3 point, boolean anyHeight, List<String> rest) {
  private static final double WORLD_EDGE = 30_000_000;
  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");
  private static final Pattern COPIED_COMMAND =
      Pattern.compile("/?(?:execute .* )?(?:tp @s|setblock) (\\S+ \\S+ \\S+).*");
  private static final Pattern DECIMAL_COMMAS = Pattern.compile("(-?\\d+,\\d+( ?/ ?|$)){3}");

  /**
   * Reads "X Y Z", "X any Z" or "X Z", and the debug screen's forms.
   *
   * @param feet what "~" is measured from; null for the console
   */
  static Coordinates parse(String typed, @Nullable Vec3 feet) {
    List<String> words = Typed.words(tidy(typed));
    if (words.size() < 2) {
      throw bad(typed);
    }
    boolean hasY = words.size() > 2 && isCoordinate(words.get(2));
    String x = words.getFirst();
    String y = hasY ? words.get(1) : "any";
    String z = words.get(hasY ? 2 : 1);
    // Between two fixed numbers a lone ~ says "whatever", as on the command line.
    boolean any = y.equalsIgnoreCase("any") || (y.equals("~") && !(x + z).contains("~"));
    if (!isCoordinate(x) || !isCoordinate(z) || !(any || isCoordinate(y))) {
      throw bad(typed);
    }
    if (feet == null && (x + z + (any ? "" : y)).contains("~")) {
      throw new Refusal("place.relative");
    }
    Vec3 base = feet == null ? Vec3.ZERO : feet;
    Vec3 point =
        new Vec3(
            value(x, base.x(), 0.5),
            any ? base.y() : value(y, base.y(), 0),
            value(z, base.z(), 0.5));
    return new Coordinates(point, any, words.subList(hasY ? 3 : 2, words.size()));
  }

  static Coordinates parse(String typed, Call call) {
    Pose pose = call.pose();
    return parse(typed, pose == null ? null : pose.feet());
  }

  /** Refuses words after the place. */
  Coordinates alone() {
    if (!rest.isEmpty()) {
      throw bad(String.join(" ", rest));
    }
    return this;
  }

  Target target() {
    return new Target(alone().point, anyHeight);
  }

  /** Refuses a place without a height. */
  Vec3 exactPoint() {
    if (anyHeight) {
      throw new Refusal("place.needs_height");
    }
    return point;
  }

  private static String tidy(String typed) {
    // A Japanese keyboard gives a long-vowel mark for the minus key, and 、・。 for , / and .
    String text =
        Typed.narrow(typed)
            .replaceAll("[−ー‐–](?=\\d)", "-")
            .replace('〜', '~')
            .replace('・', '/')
            .replace('。', '.');
    Matcher command = COPIED_COMMAND.matcher(text);
    if (command.matches()) {
      return command.group(1);
    }
    text = text.replaceFirst("^[\\p{L} ]+: *", "").replaceFirst("(?<=\\d) *\\[[\\d ]*]$", "");
    if (DECIMAL_COMMAS.matcher(text).matches()) {
      text = text.replace(',', '.');
    }
    return text.replaceAll("(?i)\\b[xyz] ?[=:]", " ").replaceAll("[,/、;()\\[\\]]", " ");
  }

  private static boolean isCoordinate(String word) {
    return word.equals("~") || NUMBER.matcher(word.replaceFirst("^~", "")).matches();
  }

  private static double value(String word, double base, double toMiddle) {
    double value;
    if (word.startsWith("~")) {
      value = base + (word.length() == 1 ? 0 : Double.parseDouble(word.substring(1)));
    } else {
      value = Double.parseDouble(word) + (word.contains(".") ? 0 : toMiddle);
    }
    if (Math.abs(value) > WORLD_EDGE) {
      throw new Refusal(Message.of("place.outside").with("typed", word));
    }
    return value;
  }

  private static Refusal bad(String typed) {
    return new Refusal(Message.of("place.bad").with("typed", typed));
  }
}
