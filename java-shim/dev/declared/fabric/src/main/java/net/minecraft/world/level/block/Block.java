package net.minecraft.world.level.block;

public class Block {
  public float getExplosionResistance() {
    throw new UnsupportedOperationException();
  }
}
