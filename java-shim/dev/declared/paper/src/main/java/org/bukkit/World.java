package org.bukkit;

import java.io.File;
import java.util.Collection;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;

public interface World {
  String getName();

  UUID getUID();

  NamespacedKey getKey();

  Environment getEnvironment();

  int getMinHeight();

  int getMaxHeight();

  File getWorldFolder();

  boolean isChunkLoaded(int x, int z);

  Chunk getChunkAt(int x, int z);

  Block getBlockAt(int x, int y, int z);

  BlockData getBlockData(int x, int y, int z);

  <T extends Entity> T spawn(Location location, Class<T> type, Consumer<? super T> beforeAdding);

  enum Environment {
    NORMAL,
    NETHER
  }

  <T> T getGameRuleValue(GameRule<T> rule);

  Collection<Entity> getNearbyEntities(Location location, double x, double y, double z);
}
