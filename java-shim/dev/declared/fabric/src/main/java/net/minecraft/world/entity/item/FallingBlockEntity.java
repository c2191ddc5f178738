package net.minecraft.world.entity.item;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;

public class FallingBlockEntity extends Entity {
  public boolean dropItem;

  public FallingBlockEntity(EntityType<? extends FallingBlockEntity> type, Level level) {}
}
