package dev.tntaim.api;

import java.util.List;
import java.util.Optional;

/** Where a cannon can stand and hit a target. Other sites may exist. */
public interface CannonSites {
  /** Best first. */
  List<Site> sites();

  /** Why there is none. */
  Optional<Notice> reason();

  /** One place, at which the shot was run. */
  interface Site {
    CannonScene.Stand stand();

    DialValues dials();

    double hitChance();

    long tnt();
  }
}
