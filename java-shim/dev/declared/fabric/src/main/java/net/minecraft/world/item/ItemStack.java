package net.minecraft.world.item;

import net.minecraft.world.level.ItemLike;

public final class ItemStack {
  public ItemStack(ItemLike item, int count) {}

  public Item getItem() {
    throw new UnsupportedOperationException();
  }

  public int getCount() {
    throw new UnsupportedOperationException();
  }
}
