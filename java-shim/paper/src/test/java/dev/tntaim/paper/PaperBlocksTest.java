package dev.tntaim.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.Cell;
import java.util.List;
import java.util.Optional;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Chest;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.Test;

/** These classes are public because the adapter finds their methods by name. */
public class PaperBlocksTest {
  private static final Cell CELL = new Cell(1, 2, 3);

  public record ComparatorEntity(int getOutputSignal) {}

  public record NewComparator(ComparatorEntity getBlockEntity) implements BlockState {}

  public record OldComparator(ComparatorEntity getTileEntity) implements BlockState {}

  @Test
  void aChestGivesItsOwnHalfWithItsGaps() {
    ItemStack[] stacks = {null, new ItemStack(Material.SAND, 5)};
    Inventory half = Fake.of(Inventory.class).giving("getContents", stacks).build();
    Chest chest =
        Fake.of(Chest.class)
            .giving("hasLootTable", false)
            .giving("getBlockInventory", half)
            .build();
    assertEquals(
        Optional.of(List.of(BlockReading.Slot.EMPTY, new BlockReading.Slot("minecraft:sand", 5))),
        holding(chest).itemsAt(CELL));
  }

  @Test
  void lootThatIsYetToBeGeneratedIsLeftAlone() {
    assertEquals(
        Optional.empty(),
        holding(Fake.of(Chest.class).giving("hasLootTable", true).build()).itemsAt(CELL));
  }

  @Test
  void aComparatorIsReadUnderEitherNameOrNotAtAll() {
    assertEquals(
        Optional.of(9),
        holding(new NewComparator(new ComparatorEntity(9))).comparatorOutputAt(CELL));
    assertEquals(
        Optional.of(4),
        holding(new OldComparator(new ComparatorEntity(4))).comparatorOutputAt(CELL));
    assertEquals(Optional.empty(), holding(new BlockState() {}).comparatorOutputAt(CELL));
  }

  private static PaperBlocks holding(BlockState state) {
    Block block = Fake.of(Block.class).giving("getState", state).build();
    return new PaperBlocks(
        Fake.of(Plugin.class).build(), Fake.of(World.class).giving("getBlockAt", block).build());
  }
}
