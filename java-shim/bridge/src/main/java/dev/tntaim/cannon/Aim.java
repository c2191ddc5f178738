package dev.tntaim.cannon;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The best settings for a target.
 *
 * @param reason why it is out of reach; the nearest miss is still the first solution
 * @param solutions best first
 * @param arcs of the first solution's payloads
 * @param moved the cannon where it now stands, if the solve had to move it
 * @param partial the search had not finished, and a warning says so. There is then no reason, and
 *     the arcs and the scatter may be missing
 */
public record Aim(
    boolean reachable,
    @Nullable Diagnostic reason,
    List<Solution> solutions,
    @SerializedName("entities") List<Arc> arcs,
    boolean modified,
    List<Diagnostic> warnings,
    @Nullable Cannon moved,
    Criteria.Goal goal,
    boolean partial) {

  /**
   * One setting, and where it ends.
   *
   * @param miss blocks from the target
   * @param payloads if there are several
   * @param stack how much sand lands in the target's column
   * @param broken how many blocks around the target are certain to break
   * @param breaches the target's own block is one of them
   * @param depth through how many layers those reach, along the shot
   * @param positionIn with {@link Criteria#dimensions}
   */
  public record Solution(
      Map<String, String> settings,
      Map<String, Setting.Control> controls,
      long tnt,
      End.Event event,
      int tick,
      Vec3 position,
      double miss,
      Vec3 offset,
      Gunner gunner,
      boolean selfDamage,
      @Nullable Double hitChance,
      @Nullable Double radius50,
      @Nullable Double radius95,
      @Nullable Payloads payloads,
      @Nullable Integer stack,
      @Nullable Integer broken,
      boolean breaches,
      @Nullable Integer depth,
      @Nullable PositionIn positionIn) {
    public Setting setting() {
      return new Setting(settings, controls, tnt);
    }

    public End end() {
      return new End(event, tick, position);
    }

    /** About the target, if the solve was robust. */
    public @Nullable Scatter scatter() {
      return hitChance == null ? null : Scatter.of(hitChance, radius50, radius95);
    }
  }

  /** How many of the payloads end within the tolerance. */
  public record Payloads(int within, int of) {}

  /** An end, in the coordinates of another dimension. */
  public record PositionIn(Dimensions.Dimension dimension, Vec3 position) {}

  /** The miss as seen along the shot. Negative is short, left and low. */
  public record Gunner(double beyond, double right, double above) {}
}
