package dev.tntaim.api;

import java.util.List;

/** What blasts would break. */
public interface BlastDamage {
  List<Broken> blocks();

  List<Notice> warnings();

  /** A block that may break. */
  interface Broken {
    BlockPoint at();

    /** Its state, such as "stone". */
    String block();

    /** Even the weakest blast breaks it. */
    boolean certain();

    boolean partOfCannon();
  }
}
