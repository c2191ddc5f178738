package dev.tntaim.api;

import java.util.List;

/** What one setting does. */
public interface Shot {
  List<Flight> flights();

  /** For the whole shot. */
  long tnt();

  /** A blast may break the cannon. */
  boolean selfDamage();

  /** Where sand became blocks. */
  List<SandStack> stacks();

  /** Whatever may make the prediction wrong, such as terrain that is not loaded. */
  List<Notice> warnings();

  /** One column of sand, from its lowest block up. */
  record SandStack(BlockPoint bottom, int height) {}

  /** One entity's way. */
  interface Flight {
    String group();

    /** "explode", "land", "break", "hit", "removed", or "running" after 1,000 ticks. */
    String event();

    /** Of the event, counted from the start of the shot. */
    int tick();

    Point end();

    /** Evenly spaced points to draw; none if an earlier flight has the same path. */
    List<Point> dots();
  }
}
