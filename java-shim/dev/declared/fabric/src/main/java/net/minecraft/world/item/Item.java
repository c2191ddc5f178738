package net.minecraft.world.item;

import net.minecraft.world.level.ItemLike;

public class Item implements ItemLike {
  /** Its registered name. */
  @Override
  public String toString() {
    return "minecraft:air";
  }
}
