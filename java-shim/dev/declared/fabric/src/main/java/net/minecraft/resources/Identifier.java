package net.minecraft.resources;

public final class Identifier {
  public static Identifier withDefaultNamespace(String path) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String toString() {
    throw new UnsupportedOperationException();
  }
}
