package dev.tntaim.host;

import dev.tntaim.operation.Build;
import dev.tntaim.operation.Plan;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.ColumnSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A world's blocks. */
public interface ServerTerrain extends ColumnSource {
  /**
   * Copies a column when the budget of {@link Host#limitCopies} allows, in the order asked. Never
   * loads a chunk: one that is absent comes back {@code UNLOADED}. Call on any thread. The future
   * completes off the server's threads; cancel it to give up its turn.
   */
  CompletableFuture<Column> copy(ChunkPos chunk);

  /**
   * Copies these columns and reads these blocks within one tick, outside that budget. They must lie
   * together, as a build does: what the owner of the first cannot reach is left out, like what is
   * not loaded. Call on any thread.
   */
  CompletableFuture<Build.Copy> copyInOneTick(List<ChunkPos> chunks, List<Cell> cells);

  /** Empty unless this thread owns the cell, and it is loaded. */
  Optional<String> stateAt(Cell cell);

  /**
   * Places a block without updates, as a pasted schematic's are, and fills it. It passes over a
   * cell that this thread does not own or that is not loaded, and a container that holds anything.
   */
  void place(Plan.Block block);

  /** The first block on a line of sight. Call on the thread that owns the player. */
  Optional<Sight> lookedAt(Pose pose, double range);

  /** The button or lever on the line of sight. Call on the thread that owns the player. */
  Optional<Cell> inputLookedAt(Pose pose, double reach);

  @Override
  default CompletableFuture<List<Column>> copy(List<ChunkPos> chunks) {
    List<CompletableFuture<Column>> copies = chunks.stream().map(this::copy).toList();
    CompletableFuture<List<Column>> all =
        CompletableFuture.allOf(copies.toArray(CompletableFuture<?>[]::new))
            .thenApply(done -> copies.stream().map(CompletableFuture::join).toList());
    var unused = all.whenComplete((columns, failure) -> copies.forEach(one -> one.cancel(false)));
    return all;
  }
}
