package dev.tntaim.host.support;

import dev.tntaim.host.Pose;
import dev.tntaim.host.ServerTerrain;
import dev.tntaim.host.Sight;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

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

  /** On the thread that owns the player. */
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
