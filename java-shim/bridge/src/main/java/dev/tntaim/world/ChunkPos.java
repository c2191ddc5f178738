package dev.tntaim.world;

/** A column of 16 x 16 cells, in chunk coordinates. */
public record ChunkPos(int x, int z) {}
