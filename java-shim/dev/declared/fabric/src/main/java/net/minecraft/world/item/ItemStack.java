package net.minecraft.world.item;

public final class ItemStack {
  public Item getItem() {
    throw new UnsupportedOperationException();
  }

  public int getCount() {
    throw new UnsupportedOperationException();
  }
}
