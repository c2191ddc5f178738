package dev.tntaim.operation;

import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The state of one entity between two ticks.
 *
 * @param id the same in every sample of this entity, and of no other
 * @param fuse ticks left; TNT only
 * @param power of its blast, normally 4; TNT only
 * @param block a falling block's state, in the game's syntax; null means sand
 */
public record EntitySample(
    long id,
    EntityKind kind,
    Vec3 position,
    Vec3 velocity,
    int fuse,
    float power,
    boolean grounded,
    @Nullable String block) {
  public EntitySample(
      long id,
      EntityKind kind,
      Vec3 position,
      Vec3 velocity,
      int fuse,
      float power,
      boolean grounded) {
    this(id, kind, position, velocity, fuse, power, grounded, null);
  }
}
