package dev.tntaim.operation;

import dev.tntaim.cannon.Aim;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A real shot beside the setting that was advised. Each list has only the groups that differ.
 *
 * @param miss null if no payload was seen
 */
public record AdviceCheck(
    List<Difference<Integer>> counts,
    List<Difference<Integer>> ticks,
    List<Difference<Vec3>> places,
    @Nullable Miss miss) {

  /** One group's count, tick or place. */
  public record Difference<V>(String group, EntityKind entity, V real, V advised) {}

  /**
   * How far from the target the payload ended.
   *
   * @param ended false if it was still in flight when the recording ended
   */
  public record Miss(Vec3 position, double distance, Aim.Gunner gunner, boolean ended) {}
}
