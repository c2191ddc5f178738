package org.bukkit.entity;

import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.util.Vector;

public interface Entity extends CommandSender {
  UUID getUniqueId();

  World getWorld();

  double getX();

  double getY();

  double getZ();

  float getYaw();

  float getPitch();

  Vector getVelocity();

  void setVelocity(Vector velocity);

  boolean isOnGround();

  void remove();

  EntityScheduler getScheduler();

  EntityType getType();

  void setPersistent(boolean saved);
}
