package org.bukkit.block.data;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.util.VoxelShape;

public interface BlockData {
  String getAsString();

  Material getMaterial();

  VoxelShape getCollisionShape(Location location);
}
