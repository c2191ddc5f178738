package dev.tntaim.world;

/** A block position. */
public record Cell(int x, int y, int z) {
  public Vec3 corner() {
    return new Vec3(x, y, z);
  }

  public Vec3 centre() {
    return new Vec3(x + 0.5, y + 0.5, z + 0.5);
  }

  public ChunkPos chunk() {
    return new ChunkPos(x >> 4, z >> 4);
  }
}
