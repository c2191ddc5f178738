package org.bukkit.entity;

public enum EntityType {
  TNT,
  OAK_BOAT,
  BAMBOO_CHEST_RAFT,
  SHULKER,
  SHULKER_BULLET,
  MINECART
}
