package net.minecraft.server.level;

import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.world.BossEvent;

public class ServerBossEvent {
  public ServerBossEvent(
      UUID id, Component name, BossEvent.BossBarColor color, BossEvent.BossBarOverlay overlay) {}

  public void setName(Component name) {
    throw new UnsupportedOperationException();
  }

  public void setProgress(float progress) {
    throw new UnsupportedOperationException();
  }

  public void addPlayer(ServerPlayer player) {
    throw new UnsupportedOperationException();
  }

  public void removeAllPlayers() {
    throw new UnsupportedOperationException();
  }
}
