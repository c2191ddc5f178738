package dev.tntaim.host.support;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Subscription;
import dev.tntaim.host.Viewer;
import dev.tntaim.world.ChunkPos;
import java.util.Comparator;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** The scheduler of a server whose one thread owns everything. */
public final class TickLoop implements Scheduler {
  private record Task(long due, long order, Runnable work) {}

  private final Predicate<UUID> isOnline;
  private final FaultGuard guard;
  private final AtomicLong now = new AtomicLong();
  private final AtomicLong order = new AtomicLong();
  private final Queue<Task> tasks =
      new PriorityBlockingQueue<>(
          16, Comparator.comparingLong(Task::due).thenComparingLong(Task::order));

  public TickLoop(Predicate<UUID> isOnline, FaultGuard guard) {
    this.isOnline = isOnline;
    this.guard = guard;
  }

  @Override
  public void atChunk(HostWorld world, ChunkPos chunk, int delay, Runnable task) {
    global(delay, task);
  }

  @Override
  public void atPlayer(Viewer player, int delay, Runnable task) {
    global(
        delay,
        () -> {
          if (isOnline.test(player.id())) {
            task.run();
          }
        });
  }

  @Override
  public void global(int delay, Runnable task) {
    tasks.add(new Task(now.get() + Math.max(1, delay), order.getAndIncrement(), task));
  }

  @Override
  public Subscription everyTick(Runnable task) {
    AtomicBoolean closed = new AtomicBoolean();
    repeat(task, closed);
    return () -> closed.set(true);
  }

  /** Runs what is due. Call at the start of each tick, before entities move. */
  public void tick() {
    long tick = now.incrementAndGet();
    for (Task next = tasks.peek(); next != null && next.due() <= tick; next = tasks.peek()) {
      guard.run(tasks.remove().work());
    }
  }

  private void repeat(Runnable task, AtomicBoolean closed) {
    global(
        1,
        () -> {
          if (!closed.get()) {
            repeat(task, closed);
            task.run();
          }
        });
  }
}
