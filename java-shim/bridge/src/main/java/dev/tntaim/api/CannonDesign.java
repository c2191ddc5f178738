package dev.tntaim.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A wired cannon for a target, or why there is none. */
public interface CannonDesign {
  Optional<Found> found();

  /** Present if none was found. */
  Optional<Notice> reason();

  List<Notice> warnings();

  /** The cannon, and how it shoots. */
  interface Found {
    /** In the world's coordinates, and set for the target. */
    CannonInfo cannon();

    /** The lowest corner of its blocks. */
    BlockPoint corner();

    BlockPoint button();

    /** Without the random priming kicks. */
    Point end();

    double miss();

    double hitChance();

    double radius95();

    /** For one shot. */
    long tnt();

    /** Counts by item, the most first. */
    Map<String, Long> materials();
  }

  /**
   * What a design must keep to. Start from {@link #ANY}.
   *
   * @param from a spot on the ground to build beside; null to have the site chosen
   * @param maxTnt for one shot
   * @param tolerance how near counts as a hit, in blocks
   * @param game such as "1.21.4"; null for the newest. On a server it is always the server's
   */
  record Wishes(@Nullable Point from, long maxTnt, double tolerance, @Nullable String game) {
    public static final Wishes ANY = new Wishes(null, Long.MAX_VALUE, 2, null);

    public Wishes withFrom(Point spot) {
      return new Wishes(spot, maxTnt, tolerance, game);
    }

    public Wishes withMaxTnt(long count) {
      return new Wishes(from, count, tolerance, game);
    }

    public Wishes withTolerance(double blocks) {
      return new Wishes(from, maxTnt, blocks, game);
    }

    public Wishes withGame(String version) {
      return new Wishes(from, maxTnt, tolerance, version);
    }
  }
}
