package net.minecraft.server.level;

import java.util.List;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.gamerules.GameRules;
import net.minecraft.world.phys.AABB;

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

  public GameRules getGameRules() {
    throw new UnsupportedOperationException();
  }

  public List<Entity> getEntities(Entity except, AABB box, Predicate<? super Entity> wanted) {
    throw new UnsupportedOperationException();
  }

  public boolean setBlock(BlockPos position, BlockState state, int flags) {
    throw new UnsupportedOperationException();
  }
}
