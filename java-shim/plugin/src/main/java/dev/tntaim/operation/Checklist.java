package dev.tntaim.operation;

import dev.tntaim.world.Cell;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a machine's blocks must stand for one setting.
 *
 * @param rebuilt how many of its other blocks are no longer as they were scanned
 */
public record Checklist(List<Control> controls, int rebuilt, @Nullable Cell firstRebuilt) {
  /** What a builder sets by hand, named as its block is. */
  public enum Kind {
    REPEATER,
    LEVER,
    DISPENSER
  }

  /**
   * One block to set.
   *
   * @param value a repeater's notch; or 1 for a lever that is on and a dispenser that holds TNT
   */
  public record Control(Cell cell, Kind kind, int value) {
    /** The block must be of this kind. */
    public boolean isMetBy(BlockReading block) {
      List<BlockReading.Slot> items = Objects.requireNonNullElse(block.items(), List.of());
      return switch (kind) {
        case REPEATER -> block.has("delay", value);
        case LEVER -> block.has("powered", value == 1);
        case DISPENSER -> items.stream().anyMatch(BlockReading.Slot::holdsTnt) == (value == 1);
      };
    }
  }
}
