package dev.tntaim.api;

import java.util.List;
import java.util.Map;

/** The blocks of a cannon with one setting. */
public interface BuildPlan {
  /** Lowest layer first. */
  List<Placed> blocks();

  /** What a survival player needs, by item; the most first. */
  Map<String, Long> materials();

  List<Notice> warnings();

  /** One block. */
  interface Placed {
    BlockPoint at();

    /** Such as "repeater[delay=2,facing=west]". */
    String state();

    /** What a container holds: counts by item. */
    Map<String, Long> contents();
  }

  /** A file for Litematica, WorldEdit or a structure block. */
  interface Schematic {
    byte[] bytes();

    /** Where its lowest corner belongs. */
    BlockPoint corner();

    List<Notice> warnings();
  }
}
