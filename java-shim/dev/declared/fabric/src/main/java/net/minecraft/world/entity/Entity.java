package net.minecraft.world.entity;

import java.util.UUID;
import net.minecraft.world.phys.Vec3;

public abstract class Entity {
  private Vec3 position = new Vec3(0, 0, 0);
  private Vec3 velocity = new Vec3(0, 0, 0);
  private boolean removed;

  public EntityType<?> getType() {
    throw new UnsupportedOperationException();
  }

  public UUID getUUID() {
    throw new UnsupportedOperationException();
  }

  public String getScoreboardName() {
    throw new UnsupportedOperationException();
  }

  public Vec3 position() {
    return position;
  }

  public final Vec3 getEyePosition() {
    return new Vec3(position.x, position.y + 1.62, position.z);
  }

  public float getYRot() {
    throw new UnsupportedOperationException();
  }

  public float getXRot() {
    throw new UnsupportedOperationException();
  }

  public Vec3 getDeltaMovement() {
    return velocity;
  }

  public void setDeltaMovement(double x, double y, double z) {
    velocity = new Vec3(x, y, z);
  }

  public void setPos(double x, double y, double z) {
    position = new Vec3(x, y, z);
  }

  public boolean onGround() {
    return false;
  }

  public boolean canBeCollidedWith(Entity other) {
    return false;
  }

  public boolean shouldBeSaved() {
    return true;
  }

  public final void discard() {
    removed = true;
  }

  public final boolean isRemoved() {
    return removed;
  }
}
