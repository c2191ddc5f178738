package dev.tntaim.paper;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Subscription;
import dev.tntaim.host.Viewer;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.world.ChunkPos;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/**
 * Folia's schedulers, which plain Paper has too. They throw once the plugin is disabled, so work
 * that comes that late is dropped.
 */
record PaperScheduler(Plugin plugin, FaultGuard guard) implements Scheduler {
  @Override
  public void atChunk(HostWorld world, ChunkPos chunk, int delay, Runnable task) {
    if (plugin.isEnabled()) {
      World owner = ((PaperWorld) world).handle();
      plugin
          .getServer()
          .getRegionScheduler()
          .runDelayed(
              plugin, owner, chunk.x(), chunk.z(), self -> guard.run(task), Math.max(1, delay));
    }
  }

  @Override
  public void atPlayer(Viewer player, int delay, Runnable task) {
    if (plugin.isEnabled()) {
      ((PaperViewer) player)
          .handle()
          .getScheduler()
          .execute(plugin, () -> guard.run(task), null, Math.max(1, delay));
    }
  }

  @Override
  public void global(int delay, Runnable task) {
    if (plugin.isEnabled()) {
      plugin
          .getServer()
          .getGlobalRegionScheduler()
          .runDelayed(plugin, self -> guard.run(task), Math.max(1, delay));
    }
  }

  @Override
  public Subscription everyTick(Runnable task) {
    if (!plugin.isEnabled()) {
      return () -> {};
    }
    ScheduledTask repeating =
        plugin
            .getServer()
            .getGlobalRegionScheduler()
            .runAtFixedRate(plugin, self -> guard.run(task), 1, 1);
    return repeating::cancel;
  }
}
