package dev.tntaim.command.aim;

import dev.tntaim.cannon.Target;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.host.Viewer;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.util.Optional;

/** Where a player stands, and the block that they look at. */
record Gaze(Pose pose, Optional<Sight> sight) {
  /** Call on the thread that owns the player. */
  static Gaze of(Viewer player, int distance) {
    return new Gaze(player.pose(), player.lookedAt(distance));
  }

  /** Where the feet of a TNT are when it touches the face that is looked at. */
  Optional<Target> target() {
    return sight.map(
        seen -> {
          Cell before = seen.point().minus(pose.direction().times(1e-4)).cell();
          // Within the block's own cell, the line has met a slab or the like.
          double y = before.equals(seen.block()) ? seen.point().y() : before.y();
          return Target.at(new Vec3(before.x() + 0.5, y, before.z() + 0.5));
        });
  }

  /** The block itself, to be broken. */
  Optional<Target> block() {
    return sight.map(seen -> Target.at(seen.block().corner().plus(new Vec3(0.5, 0, 0.5))));
  }
}
