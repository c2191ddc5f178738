package org.bukkit;

public interface Chunk {
  ChunkSnapshot getChunkSnapshot(boolean heights, boolean biomes, boolean climate, boolean light);

  LoadLevel getLoadLevel();

  enum LoadLevel {
    TICKING,
    ENTITY_TICKING
  }
}
