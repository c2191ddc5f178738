package dev.tntaim.sandbox;

import dev.tntaim.TntAim;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.HostedPlugin;
import dev.tntaim.host.Log;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Viewer;
import dev.tntaim.host.support.Copier;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.host.support.TickLoop;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import net.minestom.server.timer.TaskSchedule;
import org.jspecify.annotations.Nullable;

/** The server, and the plugin's host. Minestom's tick thread owns everything in it. */
final class Sandbox implements Host {
  static final int USUAL_TICK_RATE = 20;

  private final Path dataFolder;
  private final Console console = new Console();
  private final MinecraftServer server = MinecraftServer.init();
  private final Map<UUID, SandboxViewer> players = new ConcurrentHashMap<>();
  private final List<SandboxWorld> worlds = new CopyOnWriteArrayList<>();
  private final Copier<Block> copier = new Copier<>();
  private final TickLoop loop = new TickLoop(this::isOnline, new FaultGuard(console));
  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final Set<UUID> standIns = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();
  private final SandboxPhysics physics;
  private volatile @Nullable HostedPlugin plugin;
  private int tickRate = USUAL_TICK_RATE;
  private int tickCredit;

  Sandbox(Path dataFolder) {
    this.dataFolder = dataFolder;
    physics = new SandboxPhysics(dataFolder);
    MinecraftServer.setBrandName("tntaim sandbox");
    loadWorld("world");
  }

  /** Returns the port. Nothing outside this machine can connect: there is no login. */
  int start(int port) {
    MinecraftServer.getSchedulerManager()
        .buildTask(this::serverTick)
        .repeat(TaskSchedule.nextTick())
        .schedule();
    requireFree(port);
    restartPlugin();
    server.start(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port));
    Runtime.getRuntime().addShutdownHook(new Thread(this::stopFromOutside));
    return MinecraftServer.getServer().getPort();
  }

  /** Runs the task on the tick thread, between two game ticks. */
  void submit(Runnable task) {
    inbox.add(task);
  }

  void awaitStop() {
    stopped.join();
  }

  void stop() {
    try {
      stopPlugin();
      copier.close();
      physics.close();
      MinecraftServer.stopCleanly();
    } finally {
      stopped.complete(null);
    }
  }

  void stopFromOutside() {
    submit(this::stop);
    stopped.completeOnTimeout(null, 30, TimeUnit.SECONDS).join();
  }

  Optional<HostedPlugin> plugin() {
    return Optional.ofNullable(plugin);
  }

  void restartPlugin() {
    stopPlugin();
    plugin = TntAim.start(this);
  }

  void stopPlugin() {
    plugin().ifPresent(HostedPlugin::close);
    plugin = null;
  }

  SandboxPhysics physics() {
    return physics;
  }

  void setTickRate(int perSecond) {
    tickRate = perSecond;
  }

  SandboxViewer viewerOf(Player player) {
    return players.computeIfAbsent(player.getUuid(), id -> new SandboxViewer(this, player));
  }

  SandboxViewer player(String name) {
    return players.values().stream()
        .filter(player -> player.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new Refusal("No player named " + name + " is here."));
  }

  /** Counts a viewer without a client as being here. */
  void admit(Viewer standIn) {
    standIns.add(standIn.id());
  }

  void playerLeft(UUID id) {
    players.remove(id);
    plugin().ifPresent(running -> running.playerLeft(id));
  }

  SandboxWorld mainWorld() {
    return worlds.getFirst();
  }

  Optional<SandboxWorld> findWorld(Predicate<SandboxWorld> wanted) {
    return worlds.stream().filter(wanted).findFirst();
  }

  SandboxWorld world(String name) {
    return findWorld(world -> world.name().equals(name))
        .orElseThrow(() -> new Refusal("No world named " + name + " is loaded."));
  }

  void loadWorld(String name) {
    if (findWorld(world -> world.name().equals(name)).isPresent()) {
      throw new Refusal("The world " + name + " is loaded already.");
    }
    String key = worlds.isEmpty() ? "minecraft:overworld" : "sandbox:" + name;
    worlds.add(new SandboxWorld(key, name, copier, physics, console));
  }

  /** Unlike a real server's, this sends the players that are in it to the spawn. */
  void unloadWorld(SandboxWorld world) {
    if (world.equals(mainWorld())) {
      throw new Refusal("The first world cannot be unloaded. Load another, and unload that.");
    }
    worlds.remove(world);
    plugin().ifPresent(running -> running.worldUnloaded(world));
    world.unload(mainWorld());
  }

  @Override
  public String brand() {
    return "the tntaim sandbox";
  }

  @Override
  public Path dataFolder() {
    return dataFolder;
  }

  @Override
  public Log log() {
    return console;
  }

  @Override
  public Scheduler scheduler() {
    return loop;
  }

  @Override
  public List<HostWorld> worlds() {
    return List.copyOf(worlds);
  }

  @Override
  public void limitCopies(int columnsPerTick) {
    copier.limit(columnsPerTick);
  }

  private boolean isOnline(UUID id) {
    return players.containsKey(id) || standIns.contains(id);
  }

  /** Minestom keeps to 20 ticks a second, and runs as many of the game's as the rate asks for. */
  private void serverTick() {
    while (!inbox.isEmpty() && !stopped.isDone()) {
      guarded(inbox.remove());
    }
    if (stopped.isDone()) {
      return;
    }
    for (tickCredit += tickRate; tickCredit >= USUAL_TICK_RATE; tickCredit -= USUAL_TICK_RATE) {
      loop.tick();
      copier.tick();
      worlds.forEach(world -> guarded(world.redstone()::tick));
      worlds.forEach(world -> guarded(world.entities()::tick));
    }
    worlds.forEach(world -> guarded(world.entities()::showToPlayers));
  }

  private void guarded(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException failure) {
      console.error("A step of the sandbox failed.", failure);
    }
  }

  /** Minestom would print a stack trace. */
  private static void requireFree(int port) {
    try {
      new ServerSocket(port, 1, InetAddress.ofLiteral("127.0.0.1")).close();
    } catch (IOException taken) {
      throw new Refusal(
          "Cannot listen on port "
              + port
              + " ("
              + taken.getMessage()
              + "). Choose another with --port.");
    }
  }
}
