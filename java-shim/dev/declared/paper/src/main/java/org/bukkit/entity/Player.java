package org.bukkit.entity;

import java.util.Locale;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.block.data.BlockData;

public interface Player extends Entity {
  Locale locale();

  double getEyeHeight();

  <T> void spawnParticle(
      Particle particle,
      double x,
      double y,
      double z,
      int count,
      double offsetX,
      double offsetY,
      double offsetZ,
      double extra,
      T data,
      boolean force);

  void sendBlockChange(Location place, BlockData block);
}
