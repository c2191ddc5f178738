package dev.tntaim.operation;

import java.util.List;

/**
 * What a host saw in one game tick.
 *
 * @param tick rises by one with each game tick
 * @param entities their states at the end of the tick, in the order in which they tick
 * @param spawned those that entered the world in this tick, as they entered it; without these,
 *     nothing can be learned
 * @param gone those that left the world in this tick, as they left it; without these, the last move
 *     before a burst is not compared
 */
public record Frame(
    long tick, List<EntitySample> entities, List<EntitySample> spawned, List<EntitySample> gone) {
  public Frame(long tick, List<EntitySample> entities) {
    this(tick, entities, List.of(), List.of());
  }
}
