package dev.tntaim.api;

import java.util.List;

/** A cannon that tntaim has read, scanned or designed. */
public interface CannonInfo {
  /** To pass to other calls. Its source is the text of a scene file, which may be saved. */
  CannonScene scene();

  List<Dial> dials();

  /** A value for each dial. Of a scanned build, as it stands; of a design, for its target. */
  DialValues defaults();

  /** What a scan found: the input, the body, the payload, and then each dial. */
  List<Notice> findings();

  List<Notice> warnings();

  /** Something that the builder can change. */
  interface Dial {
    String name();

    /** The names to choose from, if this dial is the mode; else none. */
    List<String> modes();

    int min();

    int max();

    int step();

    /** If there are any, only their sums are on offer. */
    List<Integer> switches();
  }
}
