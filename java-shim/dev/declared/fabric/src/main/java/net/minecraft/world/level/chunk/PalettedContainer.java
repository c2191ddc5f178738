package net.minecraft.world.level.chunk;

public class PalettedContainer<T> {
  public PalettedContainer<T> copy() {
    throw new UnsupportedOperationException();
  }

  public T get(int x, int y, int z) {
    throw new UnsupportedOperationException();
  }
}
