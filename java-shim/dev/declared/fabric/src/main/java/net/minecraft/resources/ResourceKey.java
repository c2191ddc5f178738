package net.minecraft.resources;

public class ResourceKey<T> {
  public Identifier identifier() {
    throw new UnsupportedOperationException();
  }
}
