package dev.tntaim.api;

import java.util.List;

/** What blasts would break. */
public interface BlastDamage {
  /** All of them; of more than 50,000, an even sample. */
  List<Broken> blocks();

  /** How many blocks even the weakest blasts break. */
  int certain();

  /** How many more may break. */
  int possible();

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
