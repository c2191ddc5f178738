package dev.tntaim.world;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Copies chunks out of a running world. */
@FunctionalInterface
public interface ColumnSource {
  /**
   * Called on the engine's own thread, so it must not block. A chunk that the answer leaves out
   * counts as unloaded. The engine cancels the future once nobody waits for it.
   */
  CompletableFuture<List<Column>> copy(List<ChunkPos> chunks);
}
