package org.bukkit.util;

public class BoundingBox {
  private final Vector min;
  private final Vector max;

  public BoundingBox(double x1, double y1, double z1, double x2, double y2, double z2) {
    min = new Vector(x1, y1, z1);
    max = new Vector(x2, y2, z2);
  }

  public Vector getMin() {
    return min;
  }

  public Vector getMax() {
    return max;
  }
}
