package net.minecraft.world.entity.item;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

public class PrimedTnt extends Entity {
  public PrimedTnt(Level level, double x, double y, double z, LivingEntity owner) {}

  public int getFuse() {
    throw new UnsupportedOperationException();
  }

  public void setFuse(int ticks) {
    throw new UnsupportedOperationException();
  }
}
