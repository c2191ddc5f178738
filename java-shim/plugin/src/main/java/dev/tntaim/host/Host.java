package dev.tntaim.host;

import dev.tntaim.api.TntAimApi;
import java.nio.file.Path;
import java.util.List;

/** What a server supplies. Every method may be called on any thread. */
public interface Host {
  /** Whether game ticks pass. */
  enum TickState {
    RUNNING,
    /** By /tick freeze: tasks run, but no entity moves. */
    FROZEN,
    /** Because no player is online: not even tasks run. */
    PAUSED;

    public static TickState of(boolean paused, boolean running) {
      if (paused) {
        return PAUSED;
      }
      return running ? RUNNING : FROZEN;
    }
  }

  /** For people: "Paper", "Folia", "Fabric", or the name of a fork. */
  String brand();

  /** Where the config and the cannons are kept. It may not exist yet. */
  Path dataFolder();

  Log log();

  Scheduler scheduler();

  /** The loaded worlds, the main one first. */
  List<HostWorld> worlds();

  default TickState tickState() {
    return TickState.RUNNING;
  }

  /** Caps the copying of terrain, over all worlds together. */
  void limitCopies(int columnsPerTick);

  /** Reads the server's TNT settings from its files again. */
  default void reloadSettings() {}

  /** Lists the API with the server's services, until the result is closed. */
  default Subscription publish(TntAimApi api) {
    return () -> {};
  }
}
