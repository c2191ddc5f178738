package dev.tntaim.cannon;

import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Cell;
import dev.tntaim.world.CellRange;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Facing;
import dev.tntaim.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene that the engine has checked, and what there is to know about it.
 *
 * @param handle by which an engine finds it, parsed
 * @param scene its text: to save it, and to open it again in an engine that no longer holds it
 * @param muzzle where the first payload starts
 * @param outline dots along the edges of the body; none without one
 * @param learned present if it was learned from a real shot
 * @param machine it fires from its own blocks
 */
public record Cannon(
    long handle,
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
    List<Diagnostic> warnings,
    boolean machine) {

  /**
   * Entities that appear together, as the default setting makes them.
   *
   * @param positions only of a learned cannon: entity i appears at point i, and past the last they
   *     start over
   */
  public record Group(
      String name,
      EntityKind entity,
      boolean payload,
      int count,
      int tick,
      Vec3 position,
      List<Vec3> positions) {}

  /**
   * Where and how well a cannon was learned.
   *
   * @param replayError how far the replay ended from the real shot, in blocks
   * @param machinery something that the engine does not model moved an entity before the blast
   */
  public record Learned(String world, double replayError, boolean machinery, int shots) {}
}
