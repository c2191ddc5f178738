package net.minecraft.server;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.players.PlayerList;

public abstract class MinecraftServer {
  /** Private in the game. */
  protected int emptyTicks;

  protected int pauseWhenEmptySeconds() {
    return 0;
  }

  public String getServerVersion() {
    throw new UnsupportedOperationException();
  }

  public Iterable<ServerLevel> getAllLevels() {
    throw new UnsupportedOperationException();
  }

  public PlayerList getPlayerList() {
    throw new UnsupportedOperationException();
  }

  public ServerTickRateManager tickRateManager() {
    throw new UnsupportedOperationException();
  }

  public boolean isSameThread() {
    throw new UnsupportedOperationException();
  }

  public void execute(Runnable task) {
    throw new UnsupportedOperationException();
  }
}
