package net.minecraft.world.entity.projectile.throwableitemprojectile;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;

public class ThrownEnderpearl extends Entity {
  public ThrownEnderpearl(EntityType<? extends ThrownEnderpearl> type, Level level) {}
}
