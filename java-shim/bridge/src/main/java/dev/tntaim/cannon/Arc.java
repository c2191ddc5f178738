package dev.tntaim.cannon;

import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One entity's flight, ready to draw.
 *
 * @param index within its group; of entities that are already in the world, within the list given
 * @param dots evenly spaced along the path, from its start to its end; none if an earlier arc of
 *     the same answer has the same path, or if there are too many arcs to draw them all
 * @param checkedDots the dots from this index on lie past the loaded terrain
 * @param uncheckedFrom the first tick that relied on terrain which is not loaded
 */
public record Arc(
    String group,
    int index,
    EntityKind entity,
    Vec3 start,
    End end,
    Dots dots,
    int checkedDots,
    @Nullable Integer uncheckedFrom) {}
