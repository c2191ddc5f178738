package dev.tntaim.world;

import java.util.List;

/**
 * A copy of one chunk.
 *
 * @param lowestSection the y of the first section, divided by 16
 * @param sections from the bottom up; those above the last are air
 */
public record Column(ChunkPos chunk, Status status, int lowestSection, List<Section> sections) {
  /** What would become of TNT that flew into it. */
  public enum Status {
    TICKING,
    /** Loaded, but TNT would hang in it. */
    LAZY,
    /** The server has not loaded it. A flight goes on through assumed air, unchecked. */
    UNLOADED
  }

  public static Column unloaded(ChunkPos chunk) {
    return new Column(chunk, Status.UNLOADED, 0, List.of());
  }
}
