package dev.tntaim.fabric;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.tntaim.host.support.WorldBlocks;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.Container;
import net.minecraft.world.RandomizableContainer;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.entity.ComparatorBlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.PalettedContainer;
import net.minecraft.world.phys.AABB;
import org.jspecify.annotations.Nullable;

final class FabricBlocks implements WorldBlocks<BlockState> {
  /** The game's flags: tell the clients; leave the neighbours' shapes; do not wake the block. */
  private static final int ONLY_TELL_CLIENTS = 2 | 16 | 512;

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
    LevelChunk chunk = chunkAt(at);
    return new Snapshot<>(
        level.isPositionEntityTicking(new BlockPos(at.x() * 16, 0, at.z() * 16)),
        level.getMinY() >> 4,
        Arrays.stream(chunk.getSections()).map(FabricBlocks::copy).toList());
  }

  /** Through the chunk: the level would put a ticket on it. */
  @Override
  public BlockState stateAt(Cell cell) {
    LevelChunk chunk = chunkAt(cell.chunk());
    LevelChunkSection section = chunk.getSections()[(cell.y() - level.getMinY()) >> 4];
    return section.getStates().get(cell.x() & 15, cell.y() & 15, cell.z() & 15);
  }

  @Override
  public dev.tntaim.world.BlockState describe(BlockState state, Cell cell) {
    BlockPos place = positionOf(cell);
    return new dev.tntaim.world.BlockState(
        BlockStateParser.serialize(state),
        state.getCollisionShape(level, place).toAabbs().stream().map(FabricBlocks::box).toList(),
        state.getBlock().getExplosionResistance());
  }

  @Override
  public Optional<List<BlockReading.Slot>> itemsAt(Cell cell) {
    BlockEntity block = entityAt(cell);
    if (!(block instanceof Container container)
        || (block instanceof RandomizableContainer loot && loot.getLootTable() != null)) {
      return Optional.empty();
    }
    return Optional.of(
        IntStream.range(0, container.getContainerSize())
            .mapToObj(slot -> container.getItem(slot))
            .map(stack -> new BlockReading.Slot(stack.getItem().toString(), stack.getCount()))
            .toList());
  }

  @Override
  public Optional<Integer> comparatorOutputAt(Cell cell) {
    return entityAt(cell) instanceof ComparatorBlockEntity comparator
        ? Optional.of(comparator.getOutputSignal())
        : Optional.empty();
  }

  @Override
  public void set(Cell cell, String state) {
    parse(state).ifPresent(block -> level.setBlock(positionOf(cell), block, ONLY_TELL_CLIENTS));
  }

  @Override
  public void setItem(Cell cell, int slot, BlockReading.Slot stack) {
    Identifier item = Identifier.tryParse(stack.item());
    if (item != null
        && entityAt(cell) instanceof Container container
        && slot < container.getContainerSize()) {
      container.setItem(slot, new ItemStack(BuiltInRegistries.ITEM.getValue(item), stack.count()));
    }
  }

  static Optional<BlockState> parse(String state) {
    try {
      return Optional.of(
          BlockStateParser.parseForBlock(BuiltInRegistries.BLOCK, state, false).blockState());
    } catch (CommandSyntaxException unknownBlock) {
      return Optional.empty();
    }
  }

  static BlockPos positionOf(Cell cell) {
    return new BlockPos(cell.x(), cell.y(), cell.z());
  }

  private @Nullable BlockEntity entityAt(Cell cell) {
    return chunkAt(cell.chunk()).getBlockEntity(positionOf(cell));
  }

  private LevelChunk chunkAt(ChunkPos at) {
    return Objects.requireNonNull(level.getChunkSource().getChunkNow(at.x(), at.z()));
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
