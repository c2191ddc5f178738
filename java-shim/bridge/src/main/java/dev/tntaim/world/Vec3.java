package dev.tntaim.world;

/** A point or a velocity. Y is up, +X is east, +Z is south; the unit is one block. */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double scale) {
    return new Vec3(x * scale, y * scale, z * scale);
  }

  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  public double distanceTo(Vec3 other) {
    return minus(other).length();
  }

  public Cell cell() {
    return new Cell((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
  }
}
