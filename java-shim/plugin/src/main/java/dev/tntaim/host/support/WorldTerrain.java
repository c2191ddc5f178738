package dev.tntaim.host.support;

import dev.tntaim.host.Pose;
import dev.tntaim.host.ServerTerrain;
import dev.tntaim.host.Sight;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.operation.Build;
import dev.tntaim.operation.Plan;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One world's terrain, from {@link Copier#terrainOf}. */
public final class WorldTerrain<S> implements ServerTerrain {
  private final Copier<S> copier;
  private final WorldBlocks<S> blocks;
  private final ShapeCache<S> shapes;
  private volatile boolean gone;

  WorldTerrain(Copier<S> copier, WorldBlocks<S> blocks, ShapeCache<S> shapes) {
    this.copier = copier;
    this.blocks = blocks;
    this.shapes = shapes;
  }

  @Override
  public CompletableFuture<Column> copy(ChunkPos chunk) {
    return copier.enqueue(this, chunk);
  }

  /** Outside the budget, and on this thread as far as {@link WorldBlocks#onOwner} allows. */
  public CompletableFuture<Column> copyAtOnce(ChunkPos chunk) {
    Consumer<ColumnCopy<S>> turn = copy -> copy.takeTurn(Long.MAX_VALUE);
    ColumnCopy<S> copy = new ColumnCopy<>(this, chunk, Runnable::run, turn, System::nanoTime);
    turn.accept(copy);
    return copy.result();
  }

  @Override
  public CompletableFuture<Build.Copy> copyInOneTick(List<ChunkPos> chunks, List<Cell> cells) {
    ChunkPos first =
        Stream.concat(cells.stream().map(Cell::chunk), chunks.stream()).findFirst().orElseThrow();
    return CompletableFuture.completedFuture(first)
        .thenComposeAsync(owned -> copyNow(chunks, cells), task -> blocks.onOwner(first, task));
  }

  /** Only the snapshots are taken here; they are read on the worker, as any column's are. */
  private CompletableFuture<Build.Copy> copyNow(List<ChunkPos> chunks, List<Cell> cells) {
    List<BlockReading> readings =
        cells.stream().filter(cell -> isAtHand(cell.chunk())).map(this::read).toList();
    List<CompletableFuture<Column>> columns =
        chunks.stream().filter(this::isAtHand).map(chunk -> copier.begin(this, chunk)).toList();
    return CompletableFuture.allOf(columns.toArray(CompletableFuture<?>[]::new))
        .thenApply(
            done ->
                new Build.Copy(columns.stream().map(CompletableFuture::join).toList(), readings));
  }

  private BlockReading read(Cell cell) {
    String state = blockAt(cell).state();
    return state.contains("comparator[")
        ? new BlockReading(cell, state, null, blocks.comparatorOutputAt(cell).orElse(null))
        : new BlockReading(cell, state, blocks.itemsAt(cell).orElse(null), null);
  }

  /** On the thread that owns the cell. */
  BlockState blockAt(Cell cell) {
    return shapes.at(blocks, blocks.stateAt(cell), cell);
  }

  @Override
  public Optional<String> stateAt(Cell cell) {
    return isAtHand(cell.chunk()) ? Optional.of(blockAt(cell).state()) : Optional.empty();
  }

  @Override
  public void place(Plan.Block block) {
    Cell cell = block.cell();
    if (!isAtHand(cell.chunk())
        || blocks.itemsAt(cell).orElse(List.of()).stream().anyMatch(slot -> slot.count() > 0)) {
      return;
    }
    blocks.set(cell, block.state());
    for (int slot = 0; slot < block.contents().size(); slot++) {
      if (block.contents().get(slot).count() > 0) {
        blocks.setItem(cell, slot, block.contents().get(slot));
      }
    }
  }

  @Override
  public Optional<Cell> inputLookedAt(Pose pose, double reach) {
    return LineOfSight.input(this, pose, reach);
  }

  @Override
  public Optional<Sight> lookedAt(Pose pose, double range) {
    return LineOfSight.trace(this, pose, range);
  }

  /** Whether this thread may touch the chunk, and would load nothing by it. */
  public boolean isAtHand(ChunkPos chunk) {
    return blocks.owns(chunk) && isLoaded(chunk);
  }

  /**
   * From now on nothing is loaded, and copies under way say so: their owners may never run them.
   */
  public void worldUnloaded() {
    gone = true;
    copier.giveUpOn(this);
  }

  boolean isLoaded(ChunkPos chunk) {
    return !gone && blocks.isLoaded(chunk);
  }

  WorldBlocks<S> blocks() {
    return blocks;
  }

  ShapeCache<S> shapes() {
    return shapes;
  }
}
