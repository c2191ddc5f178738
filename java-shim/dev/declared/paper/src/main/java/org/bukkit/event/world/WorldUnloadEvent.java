package org.bukkit.event.world;

import org.bukkit.World;

public class WorldUnloadEvent {
  public World getWorld() {
    throw new UnsupportedOperationException();
  }
}
