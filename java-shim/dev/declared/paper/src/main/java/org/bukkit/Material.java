package org.bukkit;

public enum Material {
  SAND;

  public float getBlastResistance() {
    return 0.5f;
  }

  public NamespacedKey getKey() {
    return new NamespacedKey("minecraft", "sand");
  }
}
