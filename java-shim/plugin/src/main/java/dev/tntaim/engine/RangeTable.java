package dev.tntaim.engine;

import java.util.List;

/**
 * Where each setting ends.
 *
 * @param rows the last dial varies fastest
 */
public record RangeTable(List<Row> rows, boolean modified, List<Diagnostic> warnings) {
  /**
   * One setting.
   *
   * @param range blocks from the muzzle, measured level
   * @param yaw degrees, as the game counts them
   */
  public record Row(Setting setting, End end, double range, double yaw, boolean selfDamage) {}
}
