package org.bukkit;

import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.util.List;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;

public interface Server {
  String getName();

  boolean isPrimaryThread();

  String getMinecraftVersion();

  List<World> getWorlds();

  PluginManager getPluginManager();

  ServicesManager getServicesManager();

  ServerTickManager getServerTickManager();

  RegionScheduler getRegionScheduler();

  GlobalRegionScheduler getGlobalRegionScheduler();

  boolean isOwnedByCurrentRegion(World world, int chunkX, int chunkZ);

  boolean isOwnedByCurrentRegion(Entity entity);

  BlockData createBlockData(String state);

  boolean isPaused();
}
