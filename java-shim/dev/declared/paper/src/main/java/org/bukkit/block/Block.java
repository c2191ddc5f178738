package org.bukkit.block;

import org.bukkit.block.data.BlockData;

public interface Block {
  BlockState getState(boolean useSnapshot);

  void setBlockData(BlockData data, boolean applyPhysics);
}
