package net.minecraft.world.entity;

public class EntityType<T extends Entity> {

  public String toShortString() {
    throw new UnsupportedOperationException();
  }
}
