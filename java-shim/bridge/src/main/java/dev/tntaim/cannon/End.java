package dev.tntaim.cannon;

import dev.tntaim.world.Vec3;

/**
 * How, when and where a flight ends.
 *
 * @param position the feet; for a pearl's hit, the point hit
 */
public record End(Event event, int tick, Vec3 position) {
  /** What became of the entity. */
  public enum Event {
    EXPLODE,
    /** Sand became a block. */
    LAND,
    /** Sand became an item. */
    BREAK,
    /** A pearl met a block. */
    HIT,
    REMOVED,
    /** Still there when the ticks ran out; for a pearl in a solution, its nearest tick. */
    RUNNING
  }
}
