package dev.tntaim.host.support;

import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import java.util.List;
import java.util.Optional;

/**
 * The little that an adapter must say about a world's blocks.
 *
 * @param <S> the server's own block state, with {@code equals} and {@code hashCode}
 */
public interface WorldBlocks<S> {
  /** Asked on the global thread as well as on the chunk's owner. */
  boolean isLoaded(ChunkPos chunk);

  /** Whether this thread may read the chunk. */
  boolean owns(ChunkPos chunk);

  /** Runs the task on the chunk's owner, soon. Called on any thread. */
  void onOwner(ChunkPos chunk, Runnable task);

  /** On the owner of a loaded chunk, like those below. */
  Snapshot<S> snapshot(ChunkPos chunk);

  S stateAt(Cell cell);

  /** What the state would be like in that cell. */
  BlockState describe(S state, Cell cell);

  /** Empty if the block is no container, or if reading it would generate its loot. */
  Optional<List<BlockReading.Slot>> itemsAt(Cell cell);

  /** What the comparator there has stored, if the server tells. */
  Optional<Integer> comparatorOutputAt(Cell cell);

  /**
   * With no update to the block or its neighbours. A block that the server lacks is passed over.
   */
  void set(Cell cell, String state);

  /** Puts a stack into a container's slot. An item that the server lacks is passed over. */
  void setItem(Cell cell, int slot, BlockReading.Slot stack);

  /** A chunk's blocks, to be read later on another thread. */
  record Snapshot<S>(boolean ticking, int lowestSection, List<Optional<Cells<S>>> sections) {}

  /** One section that is not all air. Coordinates run from 0 to 15. */
  @FunctionalInterface
  interface Cells<S> {
    S at(int x, int y, int z);
  }
}
