package dev.tntaim.sandbox;

import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Reads arguments one by one, and says what was expected where one is wrong. */
final class Words {
  private static final int WORLD_EDGE = 30_000_000;

  private final Deque<String> rest;

  Words(List<String> words) {
    rest = new ArrayDeque<>(words);
  }

  static Words of(String line) {
    return new Words(Arrays.stream(line.split("\\s+")).filter(word -> !word.isEmpty()).toList());
  }

  boolean hasMore() {
    return !rest.isEmpty();
  }

  String next(String expected) {
    if (rest.isEmpty()) {
      throw new Refusal("Expected " + expected + ".");
    }
    return rest.remove();
  }

  String remainder() {
    String text = String.join(" ", rest);
    rest.clear();
    return text;
  }

  void end() {
    if (hasMore()) {
      throw new Refusal("Did not expect \"" + remainder() + "\".");
    }
  }

  String oneOf(String... choices) {
    String expected = String.join(" or ", choices);
    String word = next(expected);
    if (!List.of(choices).contains(word)) {
      throw new Refusal("Expected " + expected + ", not \"" + word + "\".");
    }
    return word;
  }

  int integer(String what, int min, int max) {
    return (int) number(what, min, max, Integer::parseInt);
  }

  double number(String what, int min, int max) {
    return number(what, min, max, Double::parseDouble);
  }

  Cell cell() {
    return new Cell(coordinate("x"), coordinate("y"), coordinate("z"));
  }

  Vec3 point() {
    return new Vec3(
        number("x", -WORLD_EDGE, WORLD_EDGE),
        number("y", -WORLD_EDGE, WORLD_EDGE),
        number("z", -WORLD_EDGE, WORLD_EDGE));
  }

  private int coordinate(String axis) {
    return integer("a whole " + axis, -WORLD_EDGE, WORLD_EDGE);
  }

  private double number(String what, int min, int max, Function<String, Number> parser) {
    String expected = what + " from " + min + " to " + max;
    String word = next(expected);
    double value;
    try {
      value = parser.apply(word).doubleValue();
    } catch (NumberFormatException notANumber) {
      value = Double.NaN;
    }
    if (Double.isNaN(value) || value < min || value > max) {
      throw new Refusal("Expected " + expected + ", not \"" + word + "\".");
    }
    return value;
  }
}
