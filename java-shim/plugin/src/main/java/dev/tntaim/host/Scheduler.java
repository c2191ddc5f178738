package dev.tntaim.host;

import dev.tntaim.world.ChunkPos;

/**
 * Runs work on the thread that owns a place or a player. There may be many such threads. Call on
 * any thread. Delays are in ticks, and a task never runs before the call returns to the server: the
 * least delay is 1.
 */
public interface Scheduler {
  void atChunk(HostWorld world, ChunkPos chunk, int delay, Runnable task);

  /** The task is dropped if the player leaves first. */
  void atPlayer(Viewer player, int delay, Runnable task);

  /** Owns no block, entity or player. */
  void global(int delay, Runnable task);

  /** Runs a global task in every tick, until the result is closed. */
  Subscription everyTick(Runnable task);
}
