package dev.tntaim.sandbox;

import dev.tntaim.host.support.WorldBlocks;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;

/** Minestom's blocks, which carry the game's shapes and resistances. Any thread may read them. */
final class SandboxBlocks implements WorldBlocks<Block> {
  private final InstanceContainer instance;
  private final BiConsumer<Cell, Block> setter;
  private final Map<ChunkPos, Column.Status> pretended = new ConcurrentHashMap<>();

  private final Map<Cell, BlockReading.Slot> contents = new ConcurrentHashMap<>();

  SandboxBlocks(InstanceContainer instance, BiConsumer<Cell, Block> setter) {
    this.setter = setter;
    this.instance = instance;
  }

  static Block parse(String state) {
    try {
      Block block = Block.fromState(state);
      if (block != null) {
        return block;
      }
    } catch (RuntimeException malformed) {
      throw new Refusal("Cannot read the block " + state + ": " + malformed.getMessage());
    }
    throw new Refusal("There is no block " + state + ".");
  }

  /** Minestom has no lazy chunks and unloads none, so tests say what to report. */
  void pretend(ChunkPos chunk, Column.Status status) {
    pretended.put(chunk, status);
  }

  @Override
  public boolean isLoaded(ChunkPos chunk) {
    return pretended.get(chunk) != Column.Status.UNLOADED
        && instance.isChunkLoaded(chunk.x(), chunk.z());
  }

  @Override
  public boolean owns(ChunkPos chunk) {
    return true;
  }

  @Override
  public void onOwner(ChunkPos chunk, Runnable task) {
    task.run();
  }

  @Override
  public Snapshot<Block> snapshot(ChunkPos at) {
    Chunk chunk = Objects.requireNonNull(instance.getChunk(at.x(), at.z()));
    chunk.lockReadLock();
    try {
      return new Snapshot<>(
          pretended.get(at) != Column.Status.LAZY,
          chunk.getMinSection(),
          chunk.getSections().stream().map(section -> copy(section.blockPalette())).toList());
    } finally {
      chunk.unlockReadLock();
    }
  }

  @Override
  public Block stateAt(Cell cell) {
    return instance.getBlock(cell.x(), cell.y(), cell.z());
  }

  @Override
  public BlockState describe(Block block, Cell cell) {
    List<Box> boxes =
        ((ShapeImpl) block.registry().collisionShape())
            .boundingBoxes().stream().map(SandboxBlocks::box).toList();
    return new BlockState(block.state(), boxes, block.registry().explosionResistance());
  }

  /** A container here holds one stack. */
  void store(Cell cell, BlockReading.Slot slot) {
    contents.compute(cell, (at, old) -> slot.count() > 0 ? slot : null);
  }

  BlockReading.Slot storedAt(Cell cell) {
    return contents.getOrDefault(cell, BlockReading.Slot.EMPTY);
  }

  @Override
  public Optional<List<BlockReading.Slot>> itemsAt(Cell cell) {
    return Optional.of(List.of(storedAt(cell)));
  }

  @Override
  public Optional<Integer> comparatorOutputAt(Cell cell) {
    return Optional.empty();
  }

  @Override
  public void set(Cell cell, String state) {
    setter.accept(cell, parse(state));
  }

  @Override
  public void setItem(Cell cell, int slot, BlockReading.Slot stack) {
    store(cell, stack);
  }

  private static Optional<Cells<Block>> copy(Palette live) {
    if (live.isEmpty()) {
      return Optional.empty();
    }
    Palette copy = live.clone();
    return Optional.of((x, y, z) -> Objects.requireNonNull(Block.fromStateId(copy.get(x, y, z))));
  }

  private static Box box(BoundingBox box) {
    return new Box(
        new Vec3(box.minX(), box.minY(), box.minZ()), new Vec3(box.maxX(), box.maxY(), box.maxZ()));
  }
}
