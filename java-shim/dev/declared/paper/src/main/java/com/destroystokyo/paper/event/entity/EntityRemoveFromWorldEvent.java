package com.destroystokyo.paper.event.entity;

import org.bukkit.World;
import org.bukkit.entity.Entity;

public class EntityRemoveFromWorldEvent {
  public Entity getEntity() {
    throw new UnsupportedOperationException();
  }

  public World getWorld() {
    throw new UnsupportedOperationException();
  }
}
