package dev.tntaim.cannon;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One value for each of a cannon's dials.
 *
 * @param values by dial, in their order and as they are typed, which is how the engine takes them
 * @param controls for the dials that need more than their value
 * @param tnt how much TNT it uses
 */
public record Setting(
    @SerializedName("settings") Map<String, String> values,
    Map<String, Control> controls,
    long tnt) {

  /**
   * What to do at the cannon for one dial.
   *
   * @param switches of a count: the fewest to flip, largest first
   * @param repeaters of a tick
   * @param bits the direction switches that select a mode
   */
  public record Control(
      @Nullable List<Integer> switches, @Nullable Repeaters repeaters, @Nullable String bits) {}

  /**
   * A delay as repeaters in a row.
   *
   * @param onFour how many are set to 4
   * @param last the setting of one more; 0 for none
   * @param oddTick one game tick is left over, which repeaters cannot give
   */
  public record Repeaters(int onFour, int last, boolean oddTick) {}
}
