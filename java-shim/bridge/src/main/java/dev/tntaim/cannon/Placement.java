package dev.tntaim.cannon;

import dev.tntaim.world.Cell;
import dev.tntaim.world.Facing;

/**
 * Where a cannon stands.
 *
 * @param mirror swaps its left and right
 */
public record Placement(Cell origin, Facing facing, boolean mirror) {}
