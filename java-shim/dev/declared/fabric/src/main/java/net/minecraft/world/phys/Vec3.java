package net.minecraft.world.phys;

public class Vec3 {
  public double x;
  public double y;
  public double z;
}
