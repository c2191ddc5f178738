package dev.tntaim.paper;

import com.destroystokyo.paper.event.entity.EntityAddToWorldEvent;
import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import dev.tntaim.host.HostedPlugin;
import dev.tntaim.host.support.FaultGuard;
import java.util.UUID;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.event.world.WorldUnloadEvent;

/** Passes the server's events on. On Folia each comes on the thread of its own region. */
public final class PaperEvents implements Listener {
  private final PaperHost host;
  private final HostedPlugin plugin;
  private final FaultGuard guard;
  private final Runnable stop;

  PaperEvents(PaperHost host, HostedPlugin plugin, Runnable stop) {
    this.host = host;
    this.plugin = plugin;
    this.stop = stop;
    guard = host.log();
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void entityAdded(EntityAddToWorldEvent event) {
    guard.run(() -> host.entityAdded(event.getWorld(), event.getEntity()));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void entityRemoved(EntityRemoveFromWorldEvent event) {
    guard.run(() -> host.entityRemoved(event.getWorld(), event.getEntity()));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void tickEnded(ServerTickEndEvent event) {
    guard.run(host::endTick);
    if (guard.gaveUp()) {
      stop.run();
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void playerQuit(PlayerQuitEvent event) {
    guard.run(
        () -> {
          UUID player = event.getPlayer().getUniqueId();
          host.forgetPlayer(player);
          plugin.playerLeft(player);
        });
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void worldLoaded(WorldLoadEvent event) {
    guard.run(() -> host.worldOf(event.getWorld()));
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void worldUnloaded(WorldUnloadEvent event) {
    guard.run(() -> host.forgetWorld(event.getWorld()).ifPresent(plugin::worldUnloaded));
  }
}
