package dev.tntaim.fabric;

import dev.tntaim.TntAim;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.HostedPlugin;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Sender;
import dev.tntaim.host.support.Copier;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.host.support.TickLoop;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** A Fabric server, as the plugin sees it. The server's thread owns everything. */
final class FabricHost implements Host, AutoCloseable {
  private final MinecraftServer server;
  private final Path dataFolder;
  private final FaultGuard guard;
  private final BooleanSupplier paused;
  private final BooleanSupplier running;
  private final TickLoop loop;
  private final Copier<BlockState> copier = new Copier<>();
  private final FabricPermissions permissions = FabricPermissions.find();
  private final List<FabricWorld> worlds = new CopyOnWriteArrayList<>();
  private final Map<UUID, FabricViewer> viewers = new ConcurrentHashMap<>();
  private volatile @Nullable HostedPlugin plugin;

  FabricHost(MinecraftServer server, Path dataFolder, FaultGuard guard) {
    this.server = server;
    this.dataFolder = dataFolder;
    this.guard = guard;
    paused = guard.optional("whether it is paused", () -> PrivateMembers.isPaused(server), false);
    running =
        guard.optional("whether it is frozen", () -> server.tickRateManager().runsNormally(), true);
    loop = new TickLoop(viewers::containsKey, guard);
  }

  @Override
  public String brand() {
    return "Fabric";
  }

  @Override
  public Path dataFolder() {
    return dataFolder;
  }

  @Override
  public FaultGuard log() {
    return guard;
  }

  @Override
  public Scheduler scheduler() {
    return loop;
  }

  @Override
  public List<HostWorld> worlds() {
    Comparator<HostWorld> overworldFirst =
        Comparator.comparing(world -> !world.key().equals("minecraft:overworld"));
    return worlds.stream().map(HostWorld.class::cast).sorted(overworldFirst).toList();
  }

  @Override
  public TickState tickState() {
    return TickState.of(paused.getAsBoolean(), running.getAsBoolean());
  }

  @Override
  public void limitCopies(int columnsPerTick) {
    copier.limit(columnsPerTick);
  }

  /** On the server's thread, before it saves. */
  @Override
  public void close() {
    guard.runAlways(() -> plugin().ifPresent(HostedPlugin::close));
    copier.close();
    worlds.forEach(world -> world.entities().removeTemporary());
  }

  void start() {
    server.getAllLevels().forEach(this::worldOf);
    plugin = TntAim.start(this);
  }

  void execute(CommandSourceStack source, String arguments) {
    plugin().ifPresent(started -> started.execute(senderOf(source), arguments));
  }

  /** The console of a dedicated server may ask from a thread of its own. */
  List<String> complete(CommandSourceStack source, String arguments) {
    return plugin().map(started -> started.complete(senderOf(source), arguments)).orElse(List.of());
  }

  void startTick() {
    viewers.values().forEach(this::refresh);
    loop.tick();
    copier.tick();
  }

  /** Under /tick freeze the server goes on ticking, but no game tick passes. */
  void endTick() {
    if (running.getAsBoolean()) {
      worlds.forEach(world -> world.entities().endTick());
    }
  }

  void entityAdded(ServerLevel level, Entity entity) {
    if (FabricEntities.isModelled(entity)) {
      worldOf(level).entities().added(entity);
    }
  }

  void entityRemoved(ServerLevel level, Entity entity) {
    if (FabricEntities.isModelled(entity)) {
      known(level).ifPresent(world -> world.entities().removed(entity));
    }
  }

  void levelUnloaded(ServerLevel level) {
    known(level)
        .ifPresent(
            world -> {
              worlds.remove(world);
              world.terrain().worldUnloaded();
              plugin().ifPresent(started -> started.worldUnloaded(world));
            });
  }

  /** On the server's thread. */
  FabricWorld worldOf(ServerLevel level) {
    return known(level)
        .orElseGet(
            () -> {
              FabricWorld world = new FabricWorld(this, level, server.getServerVersion(), copier);
              worlds.add(world);
              return world;
            });
  }

  FabricPermissions permissions() {
    return permissions;
  }

  boolean isServerThread() {
    return server.isSameThread();
  }

  /**
   * At once if this is that thread. Unlike the scheduler, it works while an empty server pauses.
   */
  void onServerThread(Runnable task) {
    if (isServerThread()) {
      task.run();
      return;
    }
    server.execute(() -> guard.run(task));
  }

  private Optional<HostedPlugin> plugin() {
    return Optional.ofNullable(plugin);
  }

  private Optional<FabricWorld> known(ServerLevel level) {
    return worlds.stream().filter(world -> world.is(level)).findFirst();
  }

  private Sender senderOf(CommandSourceStack source) {
    ServerPlayer player = source.getPlayer();
    if (player == null) {
      return new FabricConsole(this, source);
    }
    FabricViewer viewer =
        viewers.computeIfAbsent(player.getUUID(), id -> new FabricViewer(this, player));
    viewer.refresh(player);
    return viewer;
  }

  /** The game makes a new player object at each respawn. */
  private void refresh(FabricViewer viewer) {
    ServerPlayer player = server.getPlayerList().getPlayer(viewer.id());
    if (player != null) {
      viewer.refresh(player);
    } else {
      viewers.remove(viewer.id());
      plugin().ifPresent(started -> started.playerLeft(viewer.id()));
    }
  }
}
