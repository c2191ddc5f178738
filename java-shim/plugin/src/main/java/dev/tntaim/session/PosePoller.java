package dev.tntaim.session;

import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Viewer;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Looks at players again and again, but only at a few in any one tick. */
public final class PosePoller {
  private static final int PER_TICK = 4;

  private final Scheduler scheduler;
  private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();

  PosePoller(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Reads something on the player's own thread, after their turn has come and so many ticks. */
  public <T> CompletableFuture<T> at(Viewer player, int delay, Supplier<T> reading) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Runnable read =
        () -> {
          try {
            result.complete(reading.get());
          } catch (RuntimeException failure) {
            result.completeExceptionally(failure);
          }
        };
    waiting.add(() -> scheduler.atPlayer(player, delay, read));
    return result;
  }

  void tick() {
    for (int i = 0; i < PER_TICK && !waiting.isEmpty(); i++) {
      waiting.remove().run();
    }
  }
}
