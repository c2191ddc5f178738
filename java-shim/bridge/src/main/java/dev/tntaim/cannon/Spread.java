package dev.tntaim.cannon;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where many shots of one setting end.
 *
 * @param nominal the end without priming kicks
 * @param centre the point that the scatter is measured from; its y is NaN for any height
 * @param ends one for each shot
 * @param arcs of the shot without kicks
 */
public record Spread(
    Map<String, String> settings,
    Map<String, Setting.Control> controls,
    long tnt,
    End nominal,
    Vec3 centre,
    double hitChance,
    @Nullable Double radius50,
    @Nullable Double radius95,
    List<End> ends,
    @SerializedName("entities") List<Arc> arcs,
    boolean modified,
    List<Diagnostic> warnings) {
  public Setting setting() {
    return new Setting(settings, controls, tnt);
  }

  public Scatter scatter() {
    return Scatter.of(hitChance, radius50, radius95);
  }
}
