package dev.tntaim.cannon;

import dev.tntaim.world.Vec3;
import java.util.Objects;

/** Points to draw, in one primitive array. */
public final class Dots {
  private final double[] coordinates;
  private final int offset;
  private final int size;

  /** The array is not copied. */
  public Dots(double[] coordinates, int offset, int size) {
    Objects.checkFromIndexSize(offset, 3 * size, coordinates.length);
    this.coordinates = coordinates;
    this.offset = offset;
    this.size = size;
  }

  public int size() {
    return size;
  }

  public double x(int index) {
    return coordinate(index, 0);
  }

  public double y(int index) {
    return coordinate(index, 1);
  }

  public double z(int index) {
    return coordinate(index, 2);
  }

  public Vec3 get(int index) {
    return new Vec3(x(index), y(index), z(index));
  }

  private double coordinate(int index, int axis) {
    return coordinates[offset + 3 * Objects.checkIndex(index, size) + axis];
  }
}
