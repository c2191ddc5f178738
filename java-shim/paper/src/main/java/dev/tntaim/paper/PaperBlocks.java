package dev.tntaim.paper;

import dev.tntaim.host.support.WorldBlocks;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.plugin.Plugin;

final class PaperBlocks implements WorldBlocks<BlockData> {
  private final Plugin plugin;
  private final World world;

  PaperBlocks(Plugin plugin, World world) {
    this.plugin = plugin;
    this.world = world;
  }

  @Override
  public boolean isLoaded(ChunkPos chunk) {
    return world.isChunkLoaded(chunk.x(), chunk.z());
  }

  @Override
  public boolean owns(ChunkPos chunk) {
    return plugin.getServer().isOwnedByCurrentRegion(world, chunk.x(), chunk.z());
  }

  @Override
  public void onOwner(ChunkPos chunk, Runnable task) {
    if (owns(chunk)) {
      task.run();
    } else {
      plugin.getServer().getRegionScheduler().execute(plugin, world, chunk.x(), chunk.z(), task);
    }
  }

  @Override
  public Snapshot<BlockData> snapshot(ChunkPos at) {
    Chunk chunk = world.getChunkAt(at.x(), at.z());
    ChunkSnapshot copy = chunk.getChunkSnapshot(false, false, false, false);
    int minY = world.getMinHeight();
    List<Optional<Cells<BlockData>>> sections = new ArrayList<>();
    for (int index = 0; minY + index * 16 < world.getMaxHeight(); index++) {
      int bottom = minY + index * 16;
      sections.add(
          copy.isSectionEmpty(index)
              ? Optional.empty()
              : Optional.of((x, y, z) -> copy.getBlockData(x, bottom + y, z)));
    }
    return new Snapshot<>(
        chunk.getLoadLevel() == Chunk.LoadLevel.ENTITY_TICKING, minY >> 4, sections);
  }

  @Override
  public BlockData stateAt(Cell cell) {
    return world.getBlockData(cell.x(), cell.y(), cell.z());
  }

  @Override
  public BlockState describe(BlockData state, Cell cell) {
    Location place = new Location(world, cell.x(), cell.y(), cell.z());
    List<Box> boxes =
        state.getCollisionShape(place).getBoundingBoxes().stream()
            .map(box -> new Box(Vectors.of(box.getMin()), Vectors.of(box.getMax())))
            .toList();
    return new BlockState(state.getAsString(), boxes, state.getMaterial().getBlastResistance());
  }
}
