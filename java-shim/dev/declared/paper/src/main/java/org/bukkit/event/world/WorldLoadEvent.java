package org.bukkit.event.world;

import org.bukkit.World;

public class WorldLoadEvent {
  public World getWorld() {
    throw new UnsupportedOperationException();
  }
}
