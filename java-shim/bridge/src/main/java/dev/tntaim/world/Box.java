package dev.tntaim.world;

/** A box along the axes, from its lowest corner to its highest. */
public record Box(Vec3 lo, Vec3 hi) {
  public static final Box FULL_CUBE = new Box(Vec3.ZERO, new Vec3(1, 1, 1));
}
