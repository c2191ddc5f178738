package org.bukkit;

import org.bukkit.block.data.BlockData;

public interface ChunkSnapshot {
  boolean isSectionEmpty(int index);

  BlockData getBlockData(int x, int y, int z);
}
