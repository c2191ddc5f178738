package dev.tntaim.session;

import dev.tntaim.host.Pose;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Viewer;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Looks at players again and again, but only at a few in any one tick. */
public final class PosePoller {
  /** Twenty followers then each have a turn in every third tick. */
  private static final int PER_TICK = 8;

  private final Scheduler scheduler;
  private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();

  PosePoller(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Reads something on the player's own thread, after their turn has come and so many ticks. */
  public <T> CompletableFuture<T> at(Viewer player, int delay, Supplier<T> reading) {
    CompletableFuture<T> result = new CompletableFuture<>();
    waiting.add(() -> read(player, delay, reading, result));
    return result;
  }

  /** Where a player is after so many ticks. That costs next to nothing, so it needs no turn. */
  public CompletableFuture<Pose> pose(Viewer player, int delay) {
    CompletableFuture<Pose> result = new CompletableFuture<>();
    read(player, delay, player::pose, result);
    return result;
  }

  private <T> void read(
      Viewer player, int delay, Supplier<T> reading, CompletableFuture<T> result) {
    scheduler.atPlayer(
        player,
        delay,
        () -> {
          try {
            result.complete(reading.get());
          } catch (RuntimeException failure) {
            result.completeExceptionally(failure);
          }
        });
  }

  void tick() {
    for (int i = 0; i < PER_TICK && !waiting.isEmpty(); i++) {
      waiting.remove().run();
    }
  }
}
