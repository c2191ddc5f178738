package dev.tntaim.host.support;

import dev.tntaim.engine.Cell;
import dev.tntaim.engine.ChunkPos;
import dev.tntaim.engine.Column;
import dev.tntaim.engine.Section;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * One column being copied. Its owner takes a snapshot, a worker reads that, and the owner is asked
 * again only about states that are new or vary from cell to cell.
 */
final class ColumnCopy<S> {
  private final CompletableFuture<Column> result = new CompletableFuture<>();
  private final WorldTerrain<S> terrain;
  private final WorldBlocks<S> world;
  private final Shapes<S> shapes;
  private final ChunkPos chunk;
  private final Executor worker;

  ColumnCopy(WorldTerrain<S> terrain, ChunkPos chunk, Executor worker) {
    this.terrain = terrain;
    world = terrain.blocks();
    shapes = terrain.shapes();
    this.chunk = chunk;
    this.worker = worker;
  }

  CompletableFuture<Column> result() {
    return result;
  }

  boolean isOf(WorldTerrain<S> other) {
    return terrain == other;
  }

  /** On the global thread. Returns whether there was anything to copy. */
  boolean start() {
    if (result.isDone()) {
      return false;
    }
    if (!terrain.isLoaded(chunk)) {
      giveUp();
      return false;
    }
    onOwner(
        () -> {
          WorldBlocks.Snapshot<S> snapshot = world.snapshot(chunk);
          onWorker(() -> read(snapshot));
        });
    return true;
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
    onOwner(
        () -> {
          drafts.values().forEach(draft -> draft.ask(world, shapes));
          onWorker(() -> finish(snapshot, drafts));
        });
  }

  private void finish(
      WorldBlocks.Snapshot<S> snapshot, SortedMap<Integer, SectionDraft<S>> drafts) {
    int count = drafts.isEmpty() ? 0 : drafts.lastKey() + 1;
    List<Section> sections = new ArrayList<>(Collections.nCopies(count, Section.AIR));
    drafts.forEach((index, draft) -> sections.set(index, draft.finish(shapes)));
    Column.Status status = snapshot.ticking() ? Column.Status.TICKING : Column.Status.LAZY;
    result.complete(new Column(chunk, status, snapshot.lowestSection(), List.copyOf(sections)));
  }

  /** The chunk may have gone while the step waited, and touching it then would load it. */
  private void onOwner(Runnable step) {
    Runnable ifLoaded = () -> (terrain.isLoaded(chunk) ? step : (Runnable) this::giveUp).run();
    attempt(() -> world.onOwner(chunk, () -> attempt(ifLoaded)));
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
