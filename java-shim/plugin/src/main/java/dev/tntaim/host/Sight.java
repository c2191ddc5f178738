package dev.tntaim.host;

import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;

/** A block that is looked at, and the point where the line of sight meets it. */
public record Sight(Cell block, Vec3 point) {}
