package net.minecraft.world.level.chunk;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.entity.BlockEntity;

public class LevelChunk {
  public LevelChunkSection[] getSections() {
    throw new UnsupportedOperationException();
  }

  public BlockEntity getBlockEntity(BlockPos place) {
    throw new UnsupportedOperationException();
  }
}
