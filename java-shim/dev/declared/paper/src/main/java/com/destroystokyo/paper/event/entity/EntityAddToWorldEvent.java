package com.destroystokyo.paper.event.entity;

import org.bukkit.World;
import org.bukkit.entity.Entity;

public class EntityAddToWorldEvent {
  private final Entity entity;
  private final World world;

  public EntityAddToWorldEvent(Entity entity, World world) {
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
