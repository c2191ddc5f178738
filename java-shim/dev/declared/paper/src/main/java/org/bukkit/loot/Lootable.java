package org.bukkit.loot;

public interface Lootable {
  boolean hasLootTable();
}
