package dev.tntaim.engine;

/**
 * What the native side holds.
 *
 * @param engines open in this copy of the library
 * @param threads of all those engines
 * @param jobs of this engine, in any state
 * @param terrains of this engine, open
 * @param terrainBytes held by those terrains
 * @param cacheBytes held by this engine's caches
 * @param submitted jobs since this engine was opened
 * @param parsed scenes, likewise
 * @param solved solves begun, likewise
 */
public record Usage(
    int engines,
    int threads,
    int jobs,
    int terrains,
    long terrainBytes,
    long cacheBytes,
    long submitted,
    long parsed,
    long solved) {}
