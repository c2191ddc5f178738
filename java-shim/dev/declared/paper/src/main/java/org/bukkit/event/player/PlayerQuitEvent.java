package org.bukkit.event.player;

import org.bukkit.entity.Player;

public class PlayerQuitEvent {
  public final Player getPlayer() {
    throw new UnsupportedOperationException();
  }
}
