package dev.tntaim.host;

import dev.tntaim.operation.PlannedSpawn;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entity to add.
 *
 * @param velocity null for the game's own: TNT hops, with its random kick, and others rest
 * @param fuse of TNT
 * @param power of TNT's blast
 * @param block the state of a falling block, in the game's syntax
 * @param temporary it is never saved, never lands as a block, and is removed as the plugin stops
 */
public record Spawn(
    EntityKind kind,
    Vec3 position,
    @Nullable Vec3 velocity,
    int fuse,
    float power,
    String block,
    boolean temporary) {
  public static final float USUAL_POWER = 4;
  private static final String SAND = "sand";

  public Spawn(EntityKind kind, Vec3 position, @Nullable Vec3 velocity, int fuse) {
    this(kind, position, velocity, fuse, USUAL_POWER);
  }

  public Spawn(EntityKind kind, Vec3 position, @Nullable Vec3 velocity, int fuse, float power) {
    this(kind, position, velocity, fuse, power, SAND, false);
  }

  public static Spawn of(PlannedSpawn plan) {
    return of(plan, false);
  }

  public static Spawn of(PlannedSpawn plan, boolean temporary) {
    return new Spawn(
        plan.entity(),
        plan.position(),
        plan.velocity(),
        plan.fuse(),
        plan.power(),
        Objects.requireNonNullElse(plan.block(), SAND),
        temporary);
  }
}
