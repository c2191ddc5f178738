package net.minecraft.world.level.block.state;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.phys.shapes.VoxelShape;

public class BlockState {
  public Block getBlock() {
    throw new UnsupportedOperationException();
  }

  public VoxelShape getCollisionShape(BlockGetter level, BlockPos position) {
    throw new UnsupportedOperationException();
  }
}
