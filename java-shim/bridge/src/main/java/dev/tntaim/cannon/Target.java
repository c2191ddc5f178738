package dev.tntaim.cannon;

import dev.tntaim.world.Vec3;

/**
 * A point to hit.
 *
 * @param anyHeight ignore the point's y
 */
public record Target(Vec3 point, boolean anyHeight) {
  public static Target at(Vec3 point) {
    return new Target(point, false);
  }
}
