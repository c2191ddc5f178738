package dev.tntaim.operation;

import dev.tntaim.world.Vec3;
import java.util.List;

/**
 * A place as a player typed or pasted it.
 *
 * @param point whole numbers for x and z mean the middle of that block, as in the game's commands
 * @param hasDecimals a number had a fraction
 * @param rest the words after it, in lower case
 */
public record Place(Vec3 point, boolean anyHeight, boolean hasDecimals, List<String> rest) {}
