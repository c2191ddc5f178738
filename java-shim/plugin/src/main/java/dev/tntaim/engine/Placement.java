package dev.tntaim.engine;

/**
 * Where a cannon stands.
 *
 * @param mirror swaps its left and right
 */
public record Placement(Cell origin, Facing facing, boolean mirror) {}
