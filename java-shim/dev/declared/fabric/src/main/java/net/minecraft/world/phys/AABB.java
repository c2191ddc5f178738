package net.minecraft.world.phys;

public class AABB {
  public double minX;
  public double minY;
  public double minZ;
  public double maxX;
  public double maxY;
  public double maxZ;
}
