package net.minecraft.server;

public class ServerTickRateManager {
  public boolean runsNormally() {
    throw new UnsupportedOperationException();
  }
}
