package org.bukkit.block;

public interface Block {
  BlockState getState(boolean useSnapshot);
}
