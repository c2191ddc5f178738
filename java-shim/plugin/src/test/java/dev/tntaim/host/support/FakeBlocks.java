package dev.tntaim.host.support;

import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;

/** A world of 64 blocks' height whose states are names, and which notes what is asked of it. */
final class FakeBlocks implements WorldBlocks<String> {
  final Map<Cell, String> blocks = new HashMap<>();
  final Set<ChunkPos> unloaded = ConcurrentHashMap.newKeySet();
  final Set<ChunkPos> foreign = new HashSet<>();
  final List<ChunkPos> snapshots = new CopyOnWriteArrayList<>();
  final List<String> described = new CopyOnWriteArrayList<>();
  final BlockingQueue<Runnable> ownerTasks = new LinkedBlockingQueue<>();
  final Set<Thread> askedOn = ConcurrentHashMap.newKeySet();
  boolean ownerIsBusy;
  boolean ticking = true;

  @Override
  public boolean isLoaded(ChunkPos chunk) {
    return !unloaded.contains(chunk);
  }

  @Override
  public boolean owns(ChunkPos chunk) {
    return !foreign.contains(chunk);
  }

  @Override
  public void onOwner(ChunkPos chunk, Runnable task) {
    if (ownerIsBusy) {
      ownerTasks.add(task);
    } else {
      task.run();
    }
  }

  @Override
  public Snapshot<String> snapshot(ChunkPos chunk) {
    requireReadable(chunk);
    snapshots.add(chunk);
    Map<Cell, String> copy = Map.copyOf(blocks);
    List<Optional<Cells<String>>> sections = new ArrayList<>();
    for (int section = -1; section < 3; section++) {
      int bottom = section * 16;
      Cells<String> cells =
          (x, y, z) ->
              copy.getOrDefault(
                  new Cell(chunk.x() * 16 + x, bottom + y, chunk.z() * 16 + z), "air");
      boolean used =
          copy.keySet().stream()
              .anyMatch(cell -> cell.chunk().equals(chunk) && (cell.y() & ~15) == bottom);
      sections.add(used ? Optional.of(cells) : Optional.empty());
    }
    return new Snapshot<>(ticking, -1, sections);
  }

  @Override
  public String stateAt(Cell cell) {
    requireReadable(cell.chunk());
    return blocks.getOrDefault(cell, "air");
  }

  @Override
  public BlockState describe(String state, Cell cell) {
    requireReadable(cell.chunk());
    described.add(state);
    askedOn.add(Thread.currentThread());
    List<Box> boxes =
        switch (state) {
          case "air", "grass" -> List.of();
          case "slab" -> List.of(new Box(Vec3.ZERO, new Vec3(1, 0.5, 1)));
          case "bamboo" ->
              List.of(new Box(new Vec3((cell.x() & 15) / 32.0, 0, 0), new Vec3(1, 1, 1)));
          case "broken" -> throw new IllegalStateException("a mod's block");
          default -> state.contains("face=") ? List.of() : List.of(Box.FULL_CUBE);
        };
    return new BlockState(state, boxes, 6);
  }

  @Override
  public Optional<List<BlockReading.Slot>> itemsAt(Cell cell) {
    return stateAt(cell).equals("dispenser")
        ? Optional.of(List.of(new BlockReading.Slot("tnt", 3)))
        : Optional.empty();
  }

  @Override
  public Optional<Integer> comparatorOutputAt(Cell cell) {
    return Optional.of(7);
  }

  @Override
  public void set(Cell cell, String state) {
    requireReadable(cell.chunk());
    blocks.put(cell, state);
  }

  @Override
  public void setItem(Cell cell, int slot, BlockReading.Slot stack) {
    throw new UnsupportedOperationException();
  }

  private void requireReadable(ChunkPos chunk) {
    if (!isLoaded(chunk) || !owns(chunk)) {
      throw new IllegalStateException("touched " + chunk);
    }
  }
}
