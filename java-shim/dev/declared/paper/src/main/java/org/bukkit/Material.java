package org.bukkit;

public enum Material {
  SAND;

  public float getBlastResistance() {
    return 0.5f;
  }

  public NamespacedKey getKey() {
    return new NamespacedKey("minecraft", "sand");
  }

  public static Material matchMaterial(String name) {
    return name.endsWith("sand") ? SAND : null;
  }
}
