package dev.tntaim.api;

import java.util.List;

/** Where many shots of one setting end, over the random priming kicks. */
public interface ShotSpread {
  /** The end without kicks. */
  Point nominal();

  /** One for each shot. */
  List<Point> ends();

  /** The share of shots that end within the radius of the target, from 0 to 1. */
  double hitChance();

  /** Half of the shots end within this distance of the target. Infinite if too many never end. */
  double radius50();

  /** Likewise, 95% of them. */
  double radius95();

  List<Notice> warnings();
}
