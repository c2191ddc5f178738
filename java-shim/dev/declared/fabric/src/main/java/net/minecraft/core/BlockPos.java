package net.minecraft.core;

public class BlockPos {
  public BlockPos(int x, int y, int z) {}
}
