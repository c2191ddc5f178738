package org.bukkit.inventory;

public interface Inventory {
  ItemStack[] getContents();

  void setItem(int index, ItemStack item);
}
