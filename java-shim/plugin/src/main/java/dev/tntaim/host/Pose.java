package dev.tntaim.host;

import dev.tntaim.world.Vec3;

/**
 * Where a player stands and looks.
 *
 * @param yaw in degrees: 0 is south, 90 is west
 * @param pitch in degrees: 90 is straight down
 */
public record Pose(HostWorld world, Vec3 feet, Vec3 eyes, float yaw, float pitch) {
  /** The line of sight, one block long. */
  public Vec3 direction() {
    double turn = Math.toRadians(yaw);
    double tilt = Math.toRadians(pitch);
    return new Vec3(
        -Math.sin(turn) * Math.cos(tilt), -Math.sin(tilt), Math.cos(turn) * Math.cos(tilt));
  }
}
