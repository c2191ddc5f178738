package dev.tntaim.command;

import dev.tntaim.engine.Dial;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Splits up what players type. */
final class Typed {
  private Typed() {}

  /** Full-width letters, digits and signs become the usual ones. */
  static String narrow(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
  }

  static List<String> words(String text) {
    return Stream.of(text.split("\\s+", -1)).filter(word -> !word.isEmpty()).toList();
  }

  static int wholeNumber(String word) {
    try {
      return Integer.parseInt(narrow(word));
    } catch (NumberFormatException notOne) {
      throw new Refusal(Message.of("not_a_whole_number").with("typed", word));
    }
  }

  /** The longest of the names that the text starts with, as whole words, or else its first word. */
  static String leadingName(String text, Collection<String> names) {
    return names.stream()
        .filter(name -> text.regionMatches(true, 0, name, 0, name.length()))
        .filter(name -> text.length() == name.length() || isGap(text.charAt(name.length())))
        .max(Comparator.comparingInt(String::length))
        .orElseGet(() -> text.split("[ =]", -1)[0]);
  }

  /** Pairs such as "charge.count 16 shot.tick=40". The engine judges both names and values. */
  static Map<String, String> dialValues(String text, List<Dial> dials) {
    List<String> names = dials.stream().map(Dial::name).toList();
    List<String> modes =
        dials.stream()
            .filter(dial -> dial.kind() == Dial.Kind.MODE)
            .flatMap(dial -> dial.choices().stream())
            .toList();
    Map<String, String> values = new LinkedHashMap<>();
    String rest = after(narrow(text), "");
    while (!rest.isEmpty()) {
      String dial = leadingName(rest, names);
      rest = after(rest, dial);
      if (rest.isEmpty()) {
        throw new Refusal(Message.of("set.no_value").with("dial", dial));
      }
      String value = leadingName(rest, modes);
      rest = after(rest, value);
      values.put(dial, value);
    }
    return values;
  }

  private static String after(String text, String start) {
    return text.substring(start.length()).replaceFirst("^[ =]+", "");
  }

  private static boolean isGap(char character) {
    return character == ' ' || character == '=';
  }
}
