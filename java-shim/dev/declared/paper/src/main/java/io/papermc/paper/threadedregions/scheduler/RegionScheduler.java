package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

public interface RegionScheduler {
  void execute(Plugin plugin, World world, int chunkX, int chunkZ, Runnable task);

  ScheduledTask runDelayed(
      Plugin plugin, World world, int chunkX, int chunkZ, Consumer<ScheduledTask> task, long delay);
}
