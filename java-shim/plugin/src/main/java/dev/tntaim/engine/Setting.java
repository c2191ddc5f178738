package dev.tntaim.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One value for each of a cannon's dials, in their order.
 *
 * @param tnt how much TNT it uses
 */
public record Setting(List<Value> values, long tnt) {
  /**
   * One dial's value, and how to build it.
   *
   * @param value for the mode, its index
   * @param text as it is typed: the number, or the mode's name
   * @param switches the fewest to flip, largest first; none if the dial has no switches
   * @param repeaters for a tick
   * @param bits the direction switches that select a mode; empty if it has none
   */
  public record Value(
      String dial,
      Dial.Kind kind,
      int value,
      String text,
      List<Integer> switches,
      @Nullable Repeaters repeaters,
      String bits) {}

  /**
   * A delay as repeaters in a row.
   *
   * @param onFour how many are set to 4
   * @param last the setting of one more; 0 for none
   * @param oddTick one game tick is left over, which repeaters cannot give
   */
  public record Repeaters(int onFour, int last, boolean oddTick) {}

  /** Dial names and values as they are typed, which is how the engine takes a setting. */
  public Map<String, String> typed() {
    Map<String, String> typed = new LinkedHashMap<>();
    values.forEach(value -> typed.put(value.dial(), value.text()));
    return typed;
  }
}
