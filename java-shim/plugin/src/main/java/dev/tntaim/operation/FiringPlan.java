package dev.tntaim.operation;

import java.util.List;

/**
 * The entities of one real shot.
 *
 * @param spawns in the order to spawn them
 * @param payloadOnly the cannon is not built there, or holds its entities in place; so these are
 *     just its payloads, as they fly once they have left it
 * @param held the cause is that it holds entities in place
 */
public record FiringPlan(List<PlannedSpawn> spawns, boolean payloadOnly, boolean held) {}
