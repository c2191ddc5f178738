package net.minecraft.world.level.chunk;

public class LevelChunk {
  public LevelChunkSection[] getSections() {
    throw new UnsupportedOperationException();
  }
}
