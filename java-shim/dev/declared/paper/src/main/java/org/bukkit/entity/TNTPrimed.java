package org.bukkit.entity;

public interface TNTPrimed extends Entity {
  int getFuseTicks();

  void setFuseTicks(int ticks);

  float getYield();

  void setYield(float power);
}
