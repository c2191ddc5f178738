package dev.tntaim.host;

import java.nio.file.Path;
import java.util.List;

/** What a server supplies. Every method may be called on any thread. */
public interface Host {
  /** For people: "Paper", "Folia", "Fabric", or the name of a fork. */
  String brand();

  /** Where the config and the cannons are kept. It may not exist yet. */
  Path dataFolder();

  Log log();

  Scheduler scheduler();

  /** The loaded worlds, the main one first. */
  List<HostWorld> worlds();

  /** Caps the copying of terrain, over all worlds together. */
  void limitCopies(int columnsPerTick);

  /** Reads the server's TNT settings from its files again. */
  default void reloadSettings() {}
}
