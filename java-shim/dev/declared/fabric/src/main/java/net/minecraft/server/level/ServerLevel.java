package net.minecraft.server.level;

import net.minecraft.core.BlockPos;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;

public class ServerLevel extends Level {
  public ResourceKey<Level> dimension() {
    throw new UnsupportedOperationException();
  }

  public int getMinY() {
    throw new UnsupportedOperationException();
  }

  public int getMaxY() {
    throw new UnsupportedOperationException();
  }

  public ServerChunkCache getChunkSource() {
    throw new UnsupportedOperationException();
  }

  public boolean isPositionEntityTicking(BlockPos position) {
    throw new UnsupportedOperationException();
  }

  public boolean addFreshEntity(Entity entity) {
    throw new UnsupportedOperationException();
  }
}
