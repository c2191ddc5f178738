package dev.tntaim.engine;

/**
 * What the native side holds.
 *
 * @param engines open in this copy of the library
 * @param threads of all those engines
 * @param jobs of this engine, waiting or running
 * @param terrains of this engine, open
 * @param terrainBytes held by those terrains
 * @param cacheBytes held by this engine's caches
 */
public record Usage(
    int engines, int threads, int jobs, int terrains, long terrainBytes, long cacheBytes) {}
