package net.minecraft.world.entity.item;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;

public class FallingBlockEntity extends Entity {
  public boolean dropItem = true;
  private BlockState blockState;

  public FallingBlockEntity(EntityType<? extends FallingBlockEntity> type, Level level) {}

  public BlockState getBlockState() {
    return blockState;
  }

  public void disableDrop() {}
}
