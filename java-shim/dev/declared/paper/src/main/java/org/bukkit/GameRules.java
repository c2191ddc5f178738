package org.bukkit;

public final class GameRules {
  public static final GameRule<Boolean> TNT_EXPLODES = new GameRule<>();
}
