package dev.tntaim.api;

import java.util.List;

/** Where each setting ends. */
public interface SettingTable {
  /** The last dial varies fastest. */
  List<Row> rows();

  List<Notice> warnings();

  /** One setting, without the random priming kicks. */
  interface Row {
    DialValues dials();

    Point end();

    /** Blocks from where the payload starts, measured level. */
    double range();

    /** Degrees, as the game counts them: 0 is south, and 90 west. */
    double yaw();

    long tnt();

    /** A blast may break the cannon. */
    boolean selfDamage();
  }
}
