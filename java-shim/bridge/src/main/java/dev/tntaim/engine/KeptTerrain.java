package dev.tntaim.engine;

import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.WorldInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Columns that stay copied from one job to the next, for work that is repeated many times a second.
 * Any number of jobs and threads may share one. Its memory is bounded: the columns are dropped when
 * it is full, and copied again as they are needed.
 */
public final class KeptTerrain implements TerrainSource, AutoCloseable {
  /** Keeps the arrays of one native call to a few megabytes. */
  private static final int COLUMNS_PER_CALL = 16;

  private final Dispatcher dispatcher;
  private final WorldInfo world;
  private final ColumnSource source;
  private final AtomicBoolean refreshing = new AtomicBoolean();
  private volatile boolean closed;

  /** Only the dispatcher's thread touches it. */
  private long handle;

  KeptTerrain(Dispatcher dispatcher, WorldInfo world, ColumnSource source) {
    this.dispatcher = dispatcher;
    this.world = world;
    this.source = source;
  }

  public WorldInfo world() {
    return world;
  }

  /**
   * Copies the columns that were copied longest ago once more. Call it regularly, and every column
   * is renewed in rotation. It does nothing while an earlier refresh is under way.
   */
  public CompletableFuture<Void> refresh(int columns) {
    if (closed || !refreshing.compareAndSet(false, true)) {
      return CompletableFuture.completedFuture(null);
    }
    return dispatcher
        .supply(() -> stalest(columns))
        .thenComposeAsync(this::renew, dispatcher)
        .whenComplete((done, failure) -> refreshing.set(false));
  }

  /** Stores columns that the host knows to have changed. Jobs asked for later see them. */
  public CompletableFuture<Void> put(List<Column> columns) {
    List<Column> copy = List.copyOf(columns);
    return dispatcher.run(() -> storeIfOpen(List.of(), copy));
  }

  /** Frees the columns. Jobs that still need it fail. Twice is harmless. */
  @Override
  public void close() {
    closed = true;
    dispatcher.executeIfOpen(this::free);
  }

  static EngineException gone() {
    return new EngineException(
        EngineException.Kind.CLOSED, "terrain_closed", "The world is no longer available.");
  }

  long handle() {
    if (closed) {
      throw gone();
    }
    if (handle == 0) {
      handle = NativeCalls.openTerrain(dispatcher.engine(), Json.bytes(world));
    }
    return handle;
  }

  CompletableFuture<List<Column>> copy(List<ChunkPos> chunks) {
    return source.copy(chunks);
  }

  /** A chunk that was asked for and not copied is stored as unloaded. */
  void store(List<ChunkPos> asked, List<Column> copied) {
    Map<ChunkPos, Column> byChunk = new LinkedHashMap<>();
    asked.forEach(chunk -> byChunk.put(chunk, Column.unloaded(chunk)));
    copied.forEach(column -> byChunk.put(column.chunk(), column));
    List<Column> columns = List.copyOf(byChunk.values());
    for (int from = 0; from < columns.size(); from += COLUMNS_PER_CALL) {
      List<Column> batch = columns.subList(from, Math.min(columns.size(), from + COLUMNS_PER_CALL));
      new ColumnBatch(batch).putInto(dispatcher.engine(), handle());
    }
  }

  private List<ChunkPos> stalest(int count) {
    Request request = new Request("stalest").with("count", count);
    return handle == 0
        ? List.of()
        : List.of((ChunkPos[]) dispatcher.answerNow(handle, request, ChunkPos[].class));
  }

  private void free() {
    if (handle != 0) {
      NativeCalls.closeTerrain(dispatcher.engine(), handle);
      handle = 0;
    }
  }

  private CompletableFuture<Void> renew(List<ChunkPos> chunks) {
    if (chunks.isEmpty()) {
      return CompletableFuture.completedFuture(null);
    }
    return copy(chunks).thenAcceptAsync(copied -> storeIfOpen(chunks, copied), dispatcher);
  }

  private void storeIfOpen(List<ChunkPos> asked, List<Column> copied) {
    if (!closed) {
      store(asked, copied);
    }
  }
}
