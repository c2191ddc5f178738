package dev.tntaim.operation;

import dev.tntaim.cannon.End;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import java.util.List;

/** The steps from a button in a world to a machine. */
public final class Build {
  /**
   * What there is to copy.
   *
   * @param storing the containers and comparators that are wired in
   */
  public record Extent(List<ChunkPos> chunks, List<Cell> storing) {}

  /** Columns and blocks, all as they were in one tick. What was not loaded is left out. */
  public record Copy(List<Column> columns, List<BlockReading> readings) {}

  /** All that follows from one press, in tick 0. */
  public record Run(List<Flight> flights, List<Change> changes) {}

  /** An entity's state in each tick from its first. */
  public record Flight(Cell source, int firstTick, List<EntitySample> states, End end) {}

  /** A cell's state from the end of that tick on. */
  public record Change(int tick, Cell cell, String state) {}

  private Build() {}
}
