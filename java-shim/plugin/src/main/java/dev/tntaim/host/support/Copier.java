package dev.tntaim.host.support;

import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Copies the terrain of all of a server's worlds, a few columns in each tick. */
public final class Copier<S> implements AutoCloseable {
  private static final int DEFAULT_COLUMNS_PER_TICK = 16;

  /** A slow server takes fewer turns than the limit, but always one. */
  private static final long NANOS_PER_TICK = 500_000;

  /** Snapshots wait for the worker, so starting many more than a tick's would only hold memory. */
  private static final int USUAL_UNDER_WAY = 128;

  private final ShapeCache<S> shapes = new ShapeCache<>();
  private final Queue<ColumnCopy<S>> waiting = new ConcurrentLinkedQueue<>();
  private final Queue<ColumnCopy<S>> returning = new ConcurrentLinkedQueue<>();
  private final Set<ColumnCopy<S>> underWay = ConcurrentHashMap.newKeySet();
  private final ExecutorService worker;
  private final LongSupplier nanoTime;
  private volatile @Nullable Thread workerThread;
  private volatile int columnsPerTick = DEFAULT_COLUMNS_PER_TICK;

  public Copier() {
    this(System::nanoTime);
  }

  Copier(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    worker =
        Executors.newSingleThreadExecutor(
            task -> {
              Thread thread = Thread.ofPlatform().name("tntaim-terrain").daemon().unstarted(task);
              workerThread = thread;
              return thread;
            });
  }

  public void limit(int columns) {
    columnsPerTick = Math.max(1, columns);
  }

  public WorldTerrain<S> terrainOf(WorldBlocks<S> world) {
    return new WorldTerrain<>(this, world, shapes);
  }

  CompletableFuture<Column> enqueue(WorldTerrain<S> terrain, ChunkPos chunk) {
    ColumnCopy<S> copy = new ColumnCopy<>(terrain, chunk, worker, returning::add, nanoTime);
    waiting.add(copy);
    if (worker.isShutdown()) {
      cancelAll();
    }
    return copy.result();
  }

  /** On the chunk's owner. The snapshot is taken before this returns, outside the budget. */
  CompletableFuture<Column> begin(WorldTerrain<S> terrain, ChunkPos chunk) {
    ColumnCopy<S> copy = new ColumnCopy<>(terrain, chunk, worker, returning::add, nanoTime);
    underWay.add(copy);
    copy.takeTurn(NANOS_PER_TICK);
    return copy.result();
  }

  /** Call once a tick, on the global thread. */
  public void tick() {
    underWay.removeIf(copy -> copy.result().isDone());
    long start = nanoTime.getAsLong();
    long nanosLeft = NANOS_PER_TICK;
    int turns = 0;
    while (turns < columnsPerTick && nanosLeft > 0) {
      ColumnCopy<S> copy = next();
      if (copy == null) {
        return;
      }
      if (copy.takeTurn(nanosLeft)) {
        underWay.add(copy);
        turns++;
      }
      nanosLeft = NANOS_PER_TICK - (nanoTime.getAsLong() - start);
    }
  }

  /** What was begun comes first. */
  private @Nullable ColumnCopy<S> next() {
    ColumnCopy<S> begun = returning.poll();
    boolean full = underWay.size() >= Math.max(USUAL_UNDER_WAY, columnsPerTick);
    return begun != null || full ? begun : waiting.poll();
  }

  void giveUpOn(WorldTerrain<S> terrain) {
    underWay.stream().filter(copy -> copy.isOf(terrain)).forEach(ColumnCopy::giveUp);
  }

  /** Cancels every copy and waits for the worker to end. */
  @Override
  public void close() {
    worker.shutdown();
    cancelAll();
    worker.close();
    // An executor counts as ended a moment before its thread has.
    Thread thread = workerThread;
    try {
      if (thread != null) {
        thread.join();
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void cancelAll() {
    for (ColumnCopy<S> copy = waiting.poll(); copy != null; copy = waiting.poll()) {
      copy.result().cancel(false);
    }
    underWay.forEach(copy -> copy.result().cancel(false));
    underWay.clear();
    returning.clear();
  }
}
