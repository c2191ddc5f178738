package org.bukkit.block;

import org.bukkit.inventory.Inventory;
import org.bukkit.loot.Lootable;

public interface Chest extends Container, Lootable {
  Inventory getBlockInventory();
}
