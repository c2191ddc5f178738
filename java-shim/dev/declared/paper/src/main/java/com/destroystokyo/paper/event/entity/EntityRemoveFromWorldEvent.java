package com.destroystokyo.paper.event.entity;

import org.bukkit.World;
import org.bukkit.entity.Entity;

public class EntityRemoveFromWorldEvent {
  private final Entity entity;
  private final World world;

  public EntityRemoveFromWorldEvent(Entity entity, World world) {
    this.entity = entity;
    this.world = world;
  }

  public Entity getEntity() {
    return entity;
  }

  public World getWorld() {
    return world;
  }
}
