package dev.tntaim.host;

import dev.tntaim.engine.Cell;
import dev.tntaim.engine.Vec3;

/** A block that is looked at, and the point where the line of sight meets it. */
public record Sight(Cell block, Vec3 point) {}
