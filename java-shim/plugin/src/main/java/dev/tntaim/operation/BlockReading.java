package dev.tntaim.operation;

import dev.tntaim.world.Cell;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One block, with what it stores.
 *
 * @param state in the game's syntax
 * @param items of a container, one for each slot; null if the server cannot tell
 * @param output of a comparator; null if the server cannot tell
 */
public record BlockReading(
    Cell cell, String state, @Nullable List<Slot> items, @Nullable Integer output) {
  /** What one slot holds. The item is named with or without "minecraft:". */
  public record Slot(String item, int count) {
    public static final Slot EMPTY = new Slot("air", 0);

    public boolean holdsTnt() {
      return count > 0 && plain(item).equals("tnt");
    }
  }

  /** Such as "repeater". */
  public String name() {
    return plain(state.split("\\[", 2)[0]);
  }

  /** Whether the state has a property with this value. */
  public boolean has(String property, Object value) {
    return valueOf(property).equals(value.toString());
  }

  /** Empty if the state has no such property. */
  public String valueOf(String property) {
    return Stream.of(state.split("[\\[,\\]]", -1))
        .filter(pair -> pair.startsWith(property + "="))
        .map(pair -> pair.substring(property.length() + 1))
        .findFirst()
        .orElse("");
  }

  public boolean isInput() {
    return name().equals("lever") || name().endsWith("_button");
  }

  private static String plain(String name) {
    return name.replaceFirst("^minecraft:", "");
  }
}
