package dev.tntaim.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The best settings for a target. */
public interface Solutions {
  boolean reachable();

  /**
   * Time ran out, so a better setting may exist, even if none of these is within reach. Only with
   * {@link AimOptions#withBestSoFar}.
   */
  boolean partial();

  /** Why it is out of reach. The nearest miss is then still the first solution. */
  Optional<Notice> reason();

  /** Best first. */
  List<Solution> best();

  List<Notice> warnings();

  /** One setting, and where it ends. */
  interface Solution {
    /** As {@link TntAimApi#predict} takes it. */
    Map<String, String> setting();

    /** The same, as {@link Calculator} takes it. */
    DialValues dials();

    /** For each count that has switches: the fewest to flip, largest first. */
    Map<String, List<Integer>> switches();

    /** For the whole shot. */
    long tnt();

    /** Of the end, counted from the start of the shot. */
    int tick();

    /** Without the random priming kicks. */
    Point end();

    /** That end in the coordinates of {@link AimOptions#withDimensions}; else the same. */
    Point endForUser();

    /** Blocks from that end to the target. */
    double miss();

    /**
     * The share of shots that end within the tolerance, from 0 to 1. NaN if no kicked shots were
     * fired: with {@link AimOptions.Prefer#NEAREST}, or if time ran out.
     */
    double hitChance();

    /** 95% of the shots end within this distance of the target. NaN as above. */
    double radius95();

    /** A blast may break the cannon. */
    boolean selfDamage();

    /** If there are several. */
    Optional<Payloads> payloads();

    /** How much sand lands in the target's column; for the goals of a stack and a breach. */
    OptionalInt stack();

    /** How many blocks around the target are certain to break; for those, and several TNT. */
    OptionalInt broken();

    /** The target's own block is one of them. */
    boolean breaches();
  }

  /** How many of the payloads end within the tolerance. */
  record Payloads(int within, int of) {}
}
