package dev.tntaim.operation;

import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One entity for the host to put into the world. Spawn them in the order given.
 *
 * @param tick game ticks after the start
 * @param velocity with the priming kick already drawn
 * @param removeAfter if present, remove it unexploded once it has been there for so many ticks
 * @param block which block a falling block is; null for other entities
 */
public record PlannedSpawn(
    String group,
    EntityKind entity,
    int tick,
    Vec3 position,
    Vec3 velocity,
    int fuse,
    float power,
    @Nullable Integer removeAfter,
    @Nullable String block) {}
