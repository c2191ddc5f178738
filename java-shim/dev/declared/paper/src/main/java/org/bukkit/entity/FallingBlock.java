package org.bukkit.entity;

import org.bukkit.block.data.BlockData;

public interface FallingBlock extends Entity {
  void setBlockData(BlockData block);

  void setDropItem(boolean drop);

  BlockData getBlockData();

  void setCancelDrop(boolean neverLands);
}
