package org.bukkit;

public enum Material {
  SAND;

  public float getBlastResistance() {
    return 0.5f;
  }
}
