package net.minecraft.world.level.block.entity;

public class ComparatorBlockEntity extends BlockEntity {
  public int getOutputSignal() {
    throw new UnsupportedOperationException();
  }
}
