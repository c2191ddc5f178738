package dev.tntaim.host;

import dev.tntaim.operation.Frame;
import dev.tntaim.world.Vec3;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** A world's TNT, falling blocks and ender pearls. */
public interface Entities {
  /**
   * Hands over a frame after each tick, empty or not, on the thread that owns the centre; be quick
   * there. An entity is followed from when it is within {@code radius} of the centre, measured
   * level, until it is gone. Call on any thread.
   */
  Watch watch(Vec3 centre, double radius, Consumer<Frame> listener);

  /**
   * Adds an entity, last in tick order, and returns its id. Call on the thread that owns the place.
   * Returns nothing if that chunk is not loaded, or if the server refuses.
   */
  OptionalLong spawn(Spawn spawn);

  /**
   * Removes an entity without a blast, if it is still there. From a frame's listener this takes
   * effect before the next tick. Call on any thread.
   */
  void remove(long id);

  /**
   * The name of an entity that TNT collides with as with a block (a boat, a shulker or a happy
   * ghast), if one is within {@code reach} on each axis. Call on the thread that owns the place.
   */
  default Optional<String> solidEntityNear(Vec3 place, double reach) {
    return Optional.empty();
  }

  /** The handle of {@link #watch}. */
  interface Watch extends Subscription {
    void moveTo(Vec3 centre);
  }
}
