package dev.tntaim.paper;

import dev.tntaim.api.TntAimApi;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Subscription;
import dev.tntaim.host.support.Copier;
import dev.tntaim.host.support.FaultGuard;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.ServicesManager;

/** Paper or Folia, as the plugin sees it. */
final class PaperHost implements Host, AutoCloseable {
  private final Plugin plugin;
  private final Server server;
  private final FaultGuard guard;
  private final BooleanSupplier paused;
  private final BooleanSupplier running;
  private final Scheduler scheduler;
  private final SettingsFiles settings;
  private final Copier<BlockData> copier = new Copier<>();
  private final Subscription copying;
  private final Map<UUID, PaperWorld> worlds = new ConcurrentHashMap<>();
  private final List<HostWorld> inLoadOrder = new CopyOnWriteArrayList<>();
  private final Map<UUID, PaperViewer> viewers = new ConcurrentHashMap<>();

  PaperHost(Plugin plugin, Path serverFolder) {
    this.plugin = plugin;
    server = plugin.getServer();
    guard = new FaultGuard(new PaperLog(plugin.getLogger()));
    paused = guard.optional("whether it is paused", () -> server.isPaused(), false);
    // Canvas, a fork of Folia, throws here.
    running =
        guard.optional(
            "whether it is frozen", () -> server.getServerTickManager().isRunningNormally(), true);
    scheduler = new PaperScheduler(plugin, guard);
    settings = new SettingsFiles(serverFolder, guard, isSakura());
    copying = scheduler.everyTick(copier::tick);
    // Their files are read now, and not in the tick in which the first TNT is lit.
    server.getWorlds().forEach(this::worldOf);
  }

  @Override
  public String brand() {
    return server.getName();
  }

  @Override
  public Path dataFolder() {
    return plugin.getDataFolder().toPath();
  }

  @Override
  public FaultGuard log() {
    return guard;
  }

  @Override
  public Scheduler scheduler() {
    return scheduler;
  }

  /** The server's own list is not safe to read on just any thread. */
  @Override
  public List<HostWorld> worlds() {
    return List.copyOf(inLoadOrder);
  }

  @Override
  public TickState tickState() {
    return TickState.of(paused.getAsBoolean(), running.getAsBoolean());
  }

  @Override
  public void limitCopies(int columnsPerTick) {
    copier.limit(columnsPerTick);
  }

  @Override
  public void reloadSettings() {
    worlds.values().forEach(PaperWorld::reloadSettings);
  }

  @Override
  public Subscription publish(TntAimApi api) {
    ServicesManager services = server.getServicesManager();
    services.register(TntAimApi.class, api, plugin, ServicePriority.Normal);
    return () -> services.unregister(api);
  }

  /** On the thread that disables the plugin: no other will run a task of ours again. */
  @Override
  public void close() {
    worlds.values().forEach(world -> world.entities().removeTemporary());
    copier.close();
    copying.close();
    viewers.values().forEach(PaperViewer::hideProgress);
  }

  /** Forks of Sakura have names of their own. */
  private boolean isSakura() {
    String settings = "me/samsuik/sakura/configuration/WorldConfiguration.class";
    return brand().equalsIgnoreCase("Sakura")
        || Server.class.getClassLoader().getResource(settings) != null;
  }

  boolean isServerThread() {
    return server.isPrimaryThread();
  }

  Optional<BlockData> blockOf(String state) {
    return PaperBlocks.parse(server, state);
  }

  Sender senderOf(CommandSender sender) {
    if (sender instanceof Player player) {
      // A request that came just after a quit must not leave the old connection's player behind.
      return viewers.compute(
          player.getUniqueId(),
          (id, known) ->
              known != null && known.handle() == player ? known : new PaperViewer(this, player));
    }
    return new PaperConsole(this, sender);
  }

  PaperWorld worldOf(World world) {
    return worlds.computeIfAbsent(
        world.getUID(),
        id -> {
          PaperWorld added = new PaperWorld(plugin, world, copier, settings, guard);
          inLoadOrder.add(added);
          return added;
        });
  }

  void entityAdded(World world, Entity entity) {
    if (PaperEntities.isModelled(entity)) {
      worldOf(world).entities().added(entity);
    }
  }

  /** A world that unloads removes its entities last, which must not bring it back. */
  void entityRemoved(World world, Entity entity) {
    PaperWorld known = PaperEntities.isModelled(entity) ? worlds.get(world.getUID()) : null;
    if (known != null) {
      known.entities().removed(entity);
    }
  }

  /** Under /tick freeze the server goes on ticking, but no game tick passes. */
  void endTick() {
    if (running.getAsBoolean()) {
      worlds.values().forEach(world -> world.entities().endTick());
    }
  }

  void forgetPlayer(UUID player) {
    viewers.remove(player);
  }

  Optional<HostWorld> forgetWorld(World world) {
    PaperWorld gone = worlds.remove(world.getUID());
    if (gone != null) {
      inLoadOrder.remove(gone);
      gone.terrain().worldUnloaded();
    }
    return Optional.ofNullable(gone);
  }
}
