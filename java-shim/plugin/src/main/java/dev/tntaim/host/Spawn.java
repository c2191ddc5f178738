package dev.tntaim.host;

import dev.tntaim.engine.EntityKind;
import dev.tntaim.engine.PlannedSpawn;
import dev.tntaim.engine.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * An entity to add.
 *
 * @param velocity null for the game's own: TNT hops, with its random kick, and others rest
 * @param fuse of TNT
 * @param power of TNT's blast; a server that cannot set it refuses all but {@link #USUAL_POWER}
 */
public record Spawn(
    EntityKind kind, Vec3 position, @Nullable Vec3 velocity, int fuse, float power) {
  public static final float USUAL_POWER = 4;

  public Spawn(EntityKind kind, Vec3 position, @Nullable Vec3 velocity, int fuse) {
    this(kind, position, velocity, fuse, USUAL_POWER);
  }

  public static Spawn of(PlannedSpawn plan) {
    return new Spawn(plan.entity(), plan.position(), plan.velocity(), plan.fuse(), plan.power());
  }
}
