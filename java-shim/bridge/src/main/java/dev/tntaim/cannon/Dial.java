package dev.tntaim.cannon;

import java.util.List;
import java.util.Objects;

/**
 * A number that a cannon's builder can change.
 *
 * @param name "charge.count", "shot.tick" or "mode"
 * @param switches for a count: if there are any, only their sums are on offer
 * @param choices values to complete with: every mode's name, or up to 64 evenly chosen numbers
 */
public record Dial(
    String name,
    Kind kind,
    int min,
    int max,
    int step,
    List<Integer> switches,
    List<String> choices) {

  public Dial {
    switches = Objects.requireNonNullElse(switches, List.of());
  }

  /** What a dial changes. */
  public enum Kind {
    COUNT,
    TICK,
    MODE
  }
}
