package net.minecraft.server.players;

import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;

public abstract class PlayerList {
  public ServerPlayer getPlayer(UUID id) {
    throw new UnsupportedOperationException();
  }
}
