package dev.tntaim.fabric;

import dev.tntaim.world.Vec3;

final class Vectors {
  private Vectors() {}

  static Vec3 of(net.minecraft.world.phys.Vec3 vector) {
    return new Vec3(vector.x, vector.y, vector.z);
  }
}
