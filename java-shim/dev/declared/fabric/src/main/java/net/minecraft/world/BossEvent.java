package net.minecraft.world;

public abstract class BossEvent {
  public enum BossBarColor {
    BLUE
  }

  public enum BossBarOverlay {
    PROGRESS
  }
}
