package net.minecraft.world.entity;

import java.util.UUID;
import net.minecraft.world.phys.Vec3;

public abstract class Entity {
  public UUID getUUID() {
    throw new UnsupportedOperationException();
  }

  public String getScoreboardName() {
    throw new UnsupportedOperationException();
  }

  public Vec3 position() {
    throw new UnsupportedOperationException();
  }

  public final Vec3 getEyePosition() {
    throw new UnsupportedOperationException();
  }

  public float getYRot() {
    throw new UnsupportedOperationException();
  }

  public float getXRot() {
    throw new UnsupportedOperationException();
  }

  public Vec3 getDeltaMovement() {
    throw new UnsupportedOperationException();
  }

  public void setDeltaMovement(double x, double y, double z) {
    throw new UnsupportedOperationException();
  }

  public void setPos(double x, double y, double z) {
    throw new UnsupportedOperationException();
  }

  public boolean onGround() {
    throw new UnsupportedOperationException();
  }

  public final void discard() {
    throw new UnsupportedOperationException();
  }
}
