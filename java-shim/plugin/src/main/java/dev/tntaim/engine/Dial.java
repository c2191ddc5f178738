package dev.tntaim.engine;

import java.util.List;

/**
 * A number that a cannon's builder can change.
 *
 * @param name "charge.count", "shot.tick" or "mode"
 * @param switches for a count: if there are any, only their sums are on offer
 * @param choices values to complete with: every mode's name, or up to 64 evenly chosen numbers
 * @param size how many values are on offer
 */
public record Dial(
    String name,
    Kind kind,
    int min,
    int max,
    int step,
    List<Integer> switches,
    List<String> choices,
    int size) {
  /** What a dial changes. */
  public enum Kind {
    COUNT,
    TICK,
    MODE
  }
}
