package dev.tntaim.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best settings for a target.
 *
 * @param reason why it is out of reach; the nearest miss is still the first solution
 * @param solutions best first
 * @param arcs of the first solution's payloads
 */
public record Aim(
    boolean reachable,
    @Nullable Diagnostic reason,
    List<Solution> solutions,
    List<Arc> arcs,
    boolean modified,
    List<Diagnostic> warnings) {

  /**
   * One setting, and where it ends.
   *
   * @param miss blocks from the target
   * @param scatter about the target, if the solve was robust
   */
  public record Solution(
      Setting setting,
      double miss,
      End end,
      Vec3 offset,
      Gunner gunner,
      boolean selfDamage,
      @Nullable Scatter scatter) {}

  /** The miss as seen along the shot. Negative is short, left and low. */
  public record Gunner(double beyond, double right, double above) {}
}
