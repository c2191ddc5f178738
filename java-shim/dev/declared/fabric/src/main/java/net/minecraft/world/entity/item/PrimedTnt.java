package net.minecraft.world.entity.item;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

public class PrimedTnt extends Entity {
  private int fuse = 80;
  private float explosionPower = 4;

  public PrimedTnt(Level level, double x, double y, double z, LivingEntity owner) {}

  public int getFuse() {
    return fuse;
  }

  public void setFuse(int ticks) {
    fuse = ticks;
  }
}
