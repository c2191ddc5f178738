package dev.tntaim.paper;

import dev.tntaim.world.Vec3;
import org.bukkit.entity.Entity;
import org.bukkit.util.Vector;

final class Vectors {
  private Vectors() {}

  static Vec3 of(Vector vector) {
    return new Vec3(vector.getX(), vector.getY(), vector.getZ());
  }

  static Vec3 feetOf(Entity entity) {
    return new Vec3(entity.getX(), entity.getY(), entity.getZ());
  }
}
