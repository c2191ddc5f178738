package dev.tntaim.engine;

import java.util.List;

/**
 * What one setting does.
 *
 * @param arcs of the payloads; of every entity if the scene has no payload
 * @param arrivals the payloads' ends, in the order that they happen
 * @param selfDamage a blast may break the cannon
 * @param modified modded constants were used, so this is not the game's own result
 */
public record Prediction(
    Setting setting,
    List<Arc> arcs,
    List<Arrival> arrivals,
    List<SandStack> stacks,
    List<BrokenBlock> broken,
    boolean selfDamage,
    boolean modified,
    List<Diagnostic> warnings) {

  /** {@code count} entities of one group that end alike, one after another. */
  public record Arrival(String group, int count, End end) {}

  /** Sand that became blocks in one column of cells; {@code bottom} is the lowest one's y. */
  public record SandStack(int x, int z, int bottom, int height) {}
}
