package dev.tntaim.paper;

import dev.tntaim.host.support.WorldBlocks;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Chest;
import org.bukkit.block.Container;
import org.bukkit.block.data.BlockData;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.loot.Lootable;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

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

  @Override
  public Optional<List<BlockReading.Slot>> itemsAt(Cell cell) {
    org.bukkit.block.BlockState block = liveStateAt(cell);
    if (!(block instanceof Container container)
        || (block instanceof Lootable loot && loot.hasLootTable())) {
      return Optional.empty();
    }
    return Optional.of(
        Arrays.stream(inventoryOf(container).getContents()).map(PaperBlocks::slot).toList());
  }

  /** The API lacks this, so the game's own block entity is asked. */
  @Override
  public Optional<Integer> comparatorOutputAt(Cell cell) {
    Object block = liveStateAt(cell);
    for (String getter : List.of("getBlockEntity", "getTileEntity")) {
      try {
        Object entity = block.getClass().getMethod(getter).invoke(block);
        return Optional.of((Integer) entity.getClass().getMethod("getOutputSignal").invoke(entity));
      } catch (ReflectiveOperationException ignored) {
        // The getter was renamed after 1.21.4. If neither is there, the scan warns.
      }
    }
    return Optional.empty();
  }

  @Override
  public void set(Cell cell, String state) {
    parse(plugin.getServer(), state)
        .ifPresent(
            block -> world.getBlockAt(cell.x(), cell.y(), cell.z()).setBlockData(block, false));
  }

  @Override
  public void setItem(Cell cell, int slot, BlockReading.Slot stack) {
    Material item = Material.matchMaterial(stack.item());
    if (item != null && liveStateAt(cell) instanceof Container container) {
      inventoryOf(container).setItem(slot, new ItemStack(item, stack.count()));
    }
  }

  static Optional<BlockData> parse(Server server, String state) {
    try {
      return Optional.of(server.createBlockData(state));
    } catch (IllegalArgumentException unknownBlock) {
      return Optional.empty();
    }
  }

  /** A chest's usual inventory includes its other half, which may lie in another chunk. */
  private static Inventory inventoryOf(Container container) {
    return container instanceof Chest chest ? chest.getBlockInventory() : container.getInventory();
  }

  /** No snapshot, which would copy every item with its components. */
  private org.bukkit.block.BlockState liveStateAt(Cell cell) {
    return world.getBlockAt(cell.x(), cell.y(), cell.z()).getState(false);
  }

  private static BlockReading.Slot slot(@Nullable ItemStack stack) {
    return stack == null
        ? BlockReading.Slot.EMPTY
        : new BlockReading.Slot(stack.getType().getKey().toString(), stack.getAmount());
  }
}
