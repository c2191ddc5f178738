package dev.tntaim.cannon;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Map;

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
  public record Row(
      Map<String, String> settings,
      long tnt,
      Vec3 position,
      @SerializedName("r") double range,
      @SerializedName("theta") double yaw,
      boolean selfDamage) {
    public Setting setting() {
      return new Setting(settings, Map.of(), tnt);
    }
  }
}
