package dev.tntaim.fabric;

import dev.tntaim.host.support.WorldBlocks;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Vec3;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.PalettedContainer;
import net.minecraft.world.phys.AABB;

final class FabricBlocks implements WorldBlocks<BlockState> {
  private final FabricHost host;
  private final ServerLevel level;

  FabricBlocks(FabricHost host, ServerLevel level) {
    this.host = host;
    this.level = level;
  }

  @Override
  public boolean isLoaded(ChunkPos chunk) {
    return level.getChunkSource().getChunkNow(chunk.x(), chunk.z()) != null;
  }

  @Override
  public boolean owns(ChunkPos chunk) {
    return host.isServerThread();
  }

  @Override
  public void onOwner(ChunkPos chunk, Runnable task) {
    host.onServerThread(task);
  }

  @Override
  public Snapshot<BlockState> snapshot(ChunkPos at) {
    LevelChunk chunk = Objects.requireNonNull(level.getChunkSource().getChunkNow(at.x(), at.z()));
    return new Snapshot<>(
        level.isPositionEntityTicking(new BlockPos(at.x() * 16, 0, at.z() * 16)),
        level.getMinY() >> 4,
        Arrays.stream(chunk.getSections()).map(FabricBlocks::copy).toList());
  }

  /** Through the chunk: the level would put a ticket on it. */
  @Override
  public BlockState stateAt(Cell cell) {
    ChunkPos at = cell.chunk();
    LevelChunk chunk = Objects.requireNonNull(level.getChunkSource().getChunkNow(at.x(), at.z()));
    LevelChunkSection section = chunk.getSections()[(cell.y() - level.getMinY()) >> 4];
    return section.getStates().get(cell.x() & 15, cell.y() & 15, cell.z() & 15);
  }

  @Override
  public dev.tntaim.world.BlockState describe(BlockState state, Cell cell) {
    BlockPos place = new BlockPos(cell.x(), cell.y(), cell.z());
    return new dev.tntaim.world.BlockState(
        BlockStateParser.serialize(state),
        state.getCollisionShape(level, place).toAabbs().stream().map(FabricBlocks::box).toList(),
        state.getBlock().getExplosionResistance());
  }

  private static Optional<Cells<BlockState>> copy(LevelChunkSection section) {
    if (section.hasOnlyAir()) {
      return Optional.empty();
    }
    PalettedContainer<BlockState> states = section.getStates().copy();
    return Optional.of(states::get);
  }

  private static Box box(AABB box) {
    return new Box(new Vec3(box.minX, box.minY, box.minZ), new Vec3(box.maxX, box.maxY, box.maxZ));
  }
}
