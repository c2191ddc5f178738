package dev.tntaim.cannon;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Map;

/**
 * What one setting does.
 *
 * @param arcs of the payloads; of every entity if the scene has no payload
 * @param arrivals the payloads' ends, in the order that they happen
 * @param selfDamage a blast may break the cannon
 * @param modified modded constants were used, so this is not the game's own result
 */
public record Prediction(
    Map<String, String> settings,
    Map<String, Setting.Control> controls,
    long tnt,
    @SerializedName("entities") List<Arc> arcs,
    List<Arrival> arrivals,
    List<SandStack> stacks,
    boolean selfDamage,
    boolean modified,
    List<Diagnostic> warnings) {
  public Setting setting() {
    return new Setting(settings, controls, tnt);
  }

  /** {@code count} entities of one group that end alike, one after another. */
  public record Arrival(String group, int count, End.Event event, int tick, Vec3 position) {
    public End end() {
      return new End(event, tick, position);
    }
  }

  /** Sand that became blocks in one column of cells; {@code bottom} is the lowest one's y. */
  public record SandStack(int x, int z, int bottom, int height) {}
}
