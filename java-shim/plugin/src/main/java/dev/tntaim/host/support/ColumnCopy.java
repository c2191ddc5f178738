package dev.tntaim.host.support;

import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.Section;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * One column being copied. Its owner takes a snapshot, a worker reads that, and the owner is asked
 * again only about states that are new or vary from cell to cell. Each visit to the owner waits for
 * a turn.
 */
final class ColumnCopy<S> {
  private final CompletableFuture<Column> result = new CompletableFuture<>();
  private final WorldTerrain<S> terrain;
  private final WorldBlocks<S> world;
  private final ShapeCache<S> shapes;
  private final ChunkPos chunk;
  private final Executor worker;
  private final Consumer<ColumnCopy<S>> askForTurn;
  private final LongSupplier nanoTime;

  /** What the owner does in the next turn, given whether there is time left. */
  private volatile Consumer<BooleanSupplier> nextVisit = hasTime -> takeSnapshot();

  ColumnCopy(
      WorldTerrain<S> terrain,
      ChunkPos chunk,
      Executor worker,
      Consumer<ColumnCopy<S>> askForTurn,
      LongSupplier nanoTime) {
    this.terrain = terrain;
    world = terrain.blocks();
    shapes = terrain.shapes();
    this.chunk = chunk;
    this.worker = worker;
    this.askForTurn = askForTurn;
    this.nanoTime = nanoTime;
  }

  CompletableFuture<Column> result() {
    return result;
  }

  boolean isOf(WorldTerrain<S> other) {
    return terrain == other;
  }

  /** On the global thread, or the chunk's owner. Returns whether there was anything to do. */
  boolean takeTurn(long nanos) {
    try {
      if (result.isDone() || !stillLoaded()) {
        return false;
      }
      world.onOwner(chunk, () -> attempt(() -> visit(nanos)));
    } catch (RuntimeException | LinkageError failure) {
      result.completeExceptionally(failure);
    }
    return true;
  }

  private void visit(long nanos) {
    // The chunk may have gone while the visit waited, and touching it then would load it.
    if (stillLoaded()) {
      long start = nanoTime.getAsLong();
      nextVisit.accept(() -> nanoTime.getAsLong() - start < nanos);
    }
  }

  private boolean stillLoaded() {
    boolean loaded = terrain.isLoaded(chunk);
    if (!loaded) {
      giveUp();
    }
    return loaded;
  }

  private void takeSnapshot() {
    WorldBlocks.Snapshot<S> snapshot = world.snapshot(chunk);
    onWorker(() -> read(snapshot));
  }

  void giveUp() {
    onWorker(() -> result.complete(Column.unloaded(chunk)));
  }

  private void read(WorldBlocks.Snapshot<S> snapshot) {
    SortedMap<Integer, SectionDraft<S>> drafts = new TreeMap<>();
    for (int index = 0; index < snapshot.sections().size(); index++) {
      Optional<WorldBlocks.Cells<S>> cells = snapshot.sections().get(index);
      if (cells.isPresent()) {
        int y = snapshot.lowestSection() + index;
        Cell corner = new Cell(chunk.x() * 16, y * 16, chunk.z() * 16);
        drafts.put(index, new SectionDraft<>(corner, cells.get()));
      }
    }
    if (drafts.values().stream().noneMatch(draft -> draft.needsServer(shapes))) {
      finish(snapshot, drafts);
      return;
    }
    nextVisit =
        hasTime -> {
          if (drafts.values().stream().allMatch(draft -> draft.ask(world, shapes, hasTime))) {
            onWorker(() -> finish(snapshot, drafts));
          } else {
            askForTurn.accept(this);
          }
        };
    askForTurn.accept(this);
  }

  private void finish(
      WorldBlocks.Snapshot<S> snapshot, SortedMap<Integer, SectionDraft<S>> drafts) {
    int count = drafts.isEmpty() ? 0 : drafts.lastKey() + 1;
    List<Section> sections = new ArrayList<>(Collections.nCopies(count, Section.AIR));
    drafts.forEach((index, draft) -> sections.set(index, draft.finish(shapes)));
    Column.Status status = snapshot.ticking() ? Column.Status.TICKING : Column.Status.LAZY;
    result.complete(new Column(chunk, status, snapshot.lowestSection(), List.copyOf(sections)));
  }

  private void onWorker(Runnable step) {
    attempt(() -> worker.execute(() -> attempt(step)));
  }

  private void attempt(Runnable step) {
    try {
      if (!result.isDone()) {
        step.run();
      }
    } catch (RuntimeException | LinkageError failure) {
      result.completeExceptionally(failure);
    }
  }
}
