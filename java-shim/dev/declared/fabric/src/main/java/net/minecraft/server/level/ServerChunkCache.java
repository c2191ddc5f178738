package net.minecraft.server.level;

import net.minecraft.world.level.chunk.LevelChunk;

public class ServerChunkCache {
  public LevelChunk getChunkNow(int x, int z) {
    throw new UnsupportedOperationException();
  }
}
