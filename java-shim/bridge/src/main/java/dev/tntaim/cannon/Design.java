package dev.tntaim.cannon;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Cell;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A wired cannon for a target, or why there is none. Exactly one of {@code found} and {@code
 * reason} is present.
 */
public record Design(
    @Nullable Found found, @Nullable Diagnostic reason, List<Diagnostic> warnings) {

  /**
   * The cannon, and how it shoots.
   *
   * @param cannon a machine in the world's coordinates; its defaults hit the target
   * @param corner the lowest of its blocks
   * @param button its one input
   * @param end without priming kicks
   * @param materials the most first
   * @param nearby other settings that do the cannon no harm, nearest to the target first
   */
  public record Found(
      Cannon cannon,
      Cell corner,
      Cell button,
      End end,
      double miss,
      Scatter scatter,
      long tnt,
      List<Item> materials,
      List<Nearby> nearby,
      @SerializedName("entities") List<Arc> arcs) {}

  /** So many of an item, such as "redstone". */
  public record Item(String item, long count) {}

  /** Another setting, and where it ends. */
  public record Nearby(Map<String, String> settings, End end) {}
}
