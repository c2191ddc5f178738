package net.minecraft.world.level.gamerules;

public class GameRules {
  public static final GameRule<Boolean> TNT_EXPLODES = new GameRule<>();

  public <T> T get(GameRule<T> rule) {
    throw new UnsupportedOperationException();
  }
}
