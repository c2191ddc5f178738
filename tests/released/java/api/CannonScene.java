package dev.tntaim.api;

import org.jspecify.annotations.Nullable;

/**
 * A cannon, and where it stands. Its body is laid over the world's blocks.
 *
 * @param source the name of a bundled cannon, or the text of a scene file
 * @param stand null to leave it where its scene has it
 */
public record CannonScene(String source, @Nullable Stand stand) {
  /** Where a cannon fires. */
  public enum Direction {
    NORTH,
    EAST,
    SOUTH,
    WEST
  }

  /**
   * The block that a cannon's origin stands at.
   *
   * @param mirror swaps its left and right
   */
  public record Stand(int x, int y, int z, Direction facing, boolean mirror) {}

  /** A bundled cannon, such as "shaft", or the text of a scene file. */
  public static CannonScene of(String source) {
    return new CannonScene(source, null);
  }

  public CannonScene at(int x, int y, int z, Direction facing) {
    return new CannonScene(source, new Stand(x, y, z, facing, false));
  }
}
