package dev.tntaim.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene that the engine has checked, and what there is to know about it.
 *
 * @param scene its text, which is all that needs saving
 * @param muzzle where the first payload starts
 * @param outline dots along the edges of the body; none without one
 * @param learned present if it was learned in place; it then cannot be moved
 */
public record Cannon(
    String scene,
    String description,
    List<Dial> dials,
    List<Group> groups,
    Setting defaults,
    @Nullable Cell origin,
    @Nullable Facing facing,
    @Nullable CellRange body,
    @Nullable Vec3 muzzle,
    Dots outline,
    @Nullable Learned learned,
    List<Diagnostic> warnings) {

  /** Entities that appear together, as the default setting makes them. */
  public record Group(
      String name, EntityKind entity, boolean payload, int count, int tick, Vec3 position) {}

  /**
   * Where and how well a cannon was learned.
   *
   * @param replayError how far the replay ended from the real shot, in blocks
   * @param machinery something that the engine does not model moved an entity before the blast
   */
  public record Learned(String world, double replayError, boolean machinery, int shots) {}
}
