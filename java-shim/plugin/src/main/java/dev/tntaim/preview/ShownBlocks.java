package dev.tntaim.preview;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Viewer;
import dev.tntaim.world.Cell;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Blocks that one player alone sees, and that are not there. Each is taken back in the end. */
public final class ShownBlocks {
  /** What one request shows. */
  public final class Showing implements AutoCloseable {
    private final Viewer player;
    private final HostWorld world;
    private Set<Cell> shown = Set.of();
    private boolean over;

    private Showing(Viewer player, HostWorld world) {
      this.player = player;
      this.world = world;
    }

    /**
     * Replaces what is shown. All is sent again, since a click near a block makes the server
     * correct it. Call on the thread that owns the player.
     */
    public synchronized void show(Map<Cell, String> states) {
      if (over) {
        return;
      }
      for (Cell cell : shown) {
        if (!states.containsKey(cell)) {
          // Blocks are shown only in empty cells.
          player.showBlock(world, cell, world.terrain().stateAt(cell).orElse("air"));
        }
      }
      states.forEach((cell, state) -> player.showBlock(world, cell, state));
      shown = Set.copyOf(states.keySet());
    }

    /** Call on any thread. */
    @Override
    public void close() {
      scheduler.atPlayer(player, 1, this::takeBack);
    }

    private synchronized void takeBack() {
      show(Map.of());
      over = true;
      open.remove(this);
    }
  }

  private final Scheduler scheduler;
  private final Set<Showing> open = ConcurrentHashMap.newKeySet();

  public ShownBlocks(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  public Showing to(Viewer player, HostWorld world) {
    Showing showing = new Showing(player, world);
    open.add(showing);
    return showing;
  }

  /** Their client has dropped the world, and all that was shown in it. */
  public void playerLeft(UUID player) {
    open.removeIf(showing -> showing.player.id().equals(player));
  }

  /** On the thread that stops the plugin, since no scheduled task may run again. */
  public void close() {
    open.forEach(Showing::takeBack);
  }
}
