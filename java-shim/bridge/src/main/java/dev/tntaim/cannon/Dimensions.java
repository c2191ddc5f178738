package dev.tntaim.cannon;

import dev.tntaim.world.Vec3;

/**
 * The cannon stands in one dimension, and its user counts blocks in that or another. The engine
 * takes targets in the cannon's.
 */
public record Dimensions(Dimension cannon, Dimension user) {
  private static final double PORTAL_SCALE = 8;

  /** One of the game's. */
  public enum Dimension {
    OVERWORLD,
    NETHER,
    END
  }

  /** As a portal does: y stays. */
  public Vec3 toCannon(Vec3 point) {
    double scale = blockSize(user) / blockSize(cannon);
    return new Vec3(point.x() * scale, point.y(), point.z() * scale);
  }

  private static double blockSize(Dimension dimension) {
    return dimension == Dimension.NETHER ? PORTAL_SCALE : 1;
  }
}
