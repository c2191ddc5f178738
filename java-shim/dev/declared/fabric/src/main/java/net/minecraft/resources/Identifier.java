package net.minecraft.resources;

public final class Identifier {
  private final String path;

  private Identifier(String path) {
    this.path = path;
  }

  public static Identifier withDefaultNamespace(String path) {
    return new Identifier(path);
  }

  public static Identifier tryParse(String text) {
    return new Identifier(text);
  }

  @Override
  public String toString() {
    return "minecraft:" + path;
  }
}
