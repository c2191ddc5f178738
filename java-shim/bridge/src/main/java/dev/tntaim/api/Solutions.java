package dev.tntaim.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The best settings for a target. */
public interface Solutions {
  boolean reachable();

  /** Why it is out of reach. The nearest miss is then still the first solution. */
  Optional<Notice> reason();

  /** Best first. */
  List<Solution> best();

  List<Notice> warnings();

  /** One setting, and where it ends. */
  interface Solution {
    /** As {@link TntAimApi#predict} takes it. */
    Map<String, String> setting();

    /** Without the random priming kicks. */
    Point end();

    /** Blocks from that end to the target. */
    double miss();

    /** The share of shots that end within the tolerance, from 0 to 1. */
    double hitChance();

    /** 95% of the shots end within this distance of the target. */
    double radius95();

    /** A blast may break the cannon. */
    boolean selfDamage();
  }
}
