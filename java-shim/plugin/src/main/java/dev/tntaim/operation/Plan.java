package dev.tntaim.operation;

import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Cell;
import dev.tntaim.world.CellRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cannon's blocks, for a builder.
 *
 * @param blocks lowest first, and no air
 * @param input the button or lever that fires it
 */
public record Plan(
    CellRange bounds,
    List<Block> blocks,
    List<Material> materials,
    @Nullable Cell input,
    List<Diagnostic> warnings) {
  /**
   * One block.
   *
   * @param item what a player places it with; empty if it comes by itself, as flowing water does
   * @param contents one for each slot, up to the last that is filled
   */
  public record Block(Cell cell, String state, String item, List<BlockReading.Slot> contents) {}

  /**
   * How many of an item it takes.
   *
   * @param stack how many fill a slot
   */
  public record Material(String item, long count, int stack) {}

  /** How a cell differs from the plan. */
  public enum Fault {
    MISSING,
    WRONG,
    TURNED,
    NOT_SET,
    IN_THE_WAY
  }

  /**
   * A cell that differs. What is there instead is not told: it may be out of the player's sight.
   *
   * @param property of a block that is turned or not set, the first that differs
   */
  public record Mistake(Fault kind, Cell cell, String wanted, String property) {}

  public int layers() {
    return bounds.to().y() - bounds.from().y() + 1;
  }

  /** Counted from 1. */
  public int layerOf(Cell cell) {
    return cell.y() - bounds.from().y() + 1;
  }
}
