package dev.tntaim.operation;

import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Facing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a cannon can stand and hit a target.
 *
 * @param sites best first
 * @param reason why there is none
 */
public record Sites(List<Site> sites, @Nullable Diagnostic reason) {
  /**
   * One place.
   *
   * @param gap how much lower the lowest ground under the cannon is
   */
  public record Site(Cell origin, Facing facing, double hitChance, long tnt, int gap) {}
}
