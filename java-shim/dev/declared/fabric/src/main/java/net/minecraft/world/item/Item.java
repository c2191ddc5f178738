package net.minecraft.world.item;

public class Item {
  /** Its registered name. */
  @Override
  public String toString() {
    return "minecraft:air";
  }
}
