package dev.tntaim.paper;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.destroystokyo.paper.event.entity.EntityAddToWorldEvent;
import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import dev.tntaim.world.ChunkPos;
import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.Location;
import org.bukkit.ServerTickManager;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;

/**
 * Runs the real plugin class by the rules of Paper's plugin manager and schedulers: a disabled
 * plugin gets no event and may schedule nothing, and a paused server runs no task. The server's
 * threads are all played by the test's own. Entities hang where they are put.
 */
final class PaperLifecycle {
  enum Kind {
    /** One thread owns everything. */
    PAPER,
    /** The global thread owns no chunk or entity, and the one that shuts down owns them all. */
    FOLIA,
    /** Folia, with a tick manager that throws. */
    CANVAS
  }

  final TntAimPlugin plugin = new TntAimPlugin();
  final FakeFolia fake;
  final List<LogRecord> logged = new CopyOnWriteArrayList<>();
  final List<Object> services = new CopyOnWriteArrayList<>();
  final Queue<String> console = new ConcurrentLinkedQueue<>();
  final AtomicInteger tickManagerCalls = new AtomicInteger();

  /** Those in the world, each with what was set on it, by the name of the setter. */
  final Map<Entity, Map<String, Object>> entities = new ConcurrentHashMap<>();

  volatile boolean paused;

  private final Kind kind;
  private final Thread serverThread = Thread.currentThread();
  private final List<Listener> listeners = new ArrayList<>();
  private final Queue<Runnable> globalTasks = new ConcurrentLinkedQueue<>();

  PaperLifecycle(Kind kind, Path folder) {
    this.kind = kind;
    fake = new FakeFolia(folder);
    for (int i = 0; i < 64; i++) {
      fake.loaded.add(new ChunkPos(i / 8 - 4, i % 8 - 4));
    }
    fake.spawner = this::spawn;
    fake.worldAnswers.giving("getGameRuleValue", true);
    fake.serverAnswers
        .giving("getName", kind.name())
        .answering("isPrimaryThread", none -> Thread.currentThread() == serverThread)
        .answering("isPaused", none -> paused)
        .answering("createBlockData", state -> fake.block((String) state[0]))
        .giving("getServerTickManager", (ServerTickManager) this::isRunningNormally)
        .giving("getPluginManager", (PluginManager) (listener, owner) -> listeners.add(listener))
        .giving(
            "getServicesManager",
            Fake.of(ServicesManager.class)
                .doing("register", given -> services.add(given[1]))
                .doing("unregister", given -> services.remove(given[0]))
                .build())
        .giving(
            "getRegionScheduler",
            Fake.of(RegionScheduler.class)
                .doing("execute", given -> schedule(fake.regionTasks, (Runnable) given[4]))
                .doing("runDelayed", given -> schedule(fake.regionTasks, task(given[4])))
                .build())
        .giving(
            "getGlobalRegionScheduler",
            Fake.of(GlobalRegionScheduler.class)
                .doing("runDelayed", given -> schedule(globalTasks, task(given[1])))
                .answering("runAtFixedRate", given -> repeat(task(given[1])))
                .build());
    Logger logger = Logger.getAnonymousLogger();
    logger.setFilter(record -> !logged.add(record));
    plugin.attach(fake.serverAnswers.build(), folder.toFile(), logger);
  }

  void enable() {
    globally(() -> plugin.setEnabled(true));
  }

  /** As the server stops. */
  void disable() {
    fake.inRegion(() -> plugin.setEnabled(false));
  }

  void globally(Runnable task) {
    if (kind == Kind.PAPER) {
      fake.inRegion(task);
    } else {
      task.run();
    }
  }

  void tick() {
    if (paused || !plugin.isEnabled()) {
      return;
    }
    globally(() -> List.copyOf(fake.everyTick).forEach(Runnable::run));
    globally(() -> runQueued(globalTasks));
    fake.inRegion(() -> runQueued(fake.regionTasks));
    fake.inRegion(() -> fire(new ServerTickEndEvent()));
  }

  void tickUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertFalse(Thread.interrupted(), () -> console + " " + messages());
      tick();
      LockSupport.parkNanos(2_000_000);
    }
  }

  /** Types a command on the console, and returns the first answer. */
  String ask(String command) {
    console.clear();
    globally(() -> plugin.onCommand(consoleSender(), null, "tntaim", command.split(" ")));
    tickUntil(() -> !console.isEmpty());
    return console.remove();
  }

  CommandSender consoleSender() {
    return Fake.of(CommandSender.class)
        .giving("getName", "CONSOLE")
        .giving("hasPermission", true)
        .doing(
            "sendMessage",
            given ->
                console.add(
                    PlainTextComponentSerializer.plainText().serialize((Component) given[0])))
        .build();
  }

  List<String> messages() {
    return logged.stream().map(record -> record.getMessage() + " " + record.getThrown()).toList();
  }

  private boolean isRunningNormally() {
    tickManagerCalls.incrementAndGet();
    if (kind == Kind.CANVAS) {
      throw new UnsupportedOperationException("Unsupported in region threading");
    }
    return true;
  }

  private void schedule(Queue<Runnable> queue, Runnable task) {
    if (!plugin.isEnabled()) {
      throw new IllegalStateException("Plugin attempted to register task while disabled");
    }
    queue.add(task);
  }

  private ScheduledTask repeat(Runnable task) {
    fake.everyTick.add(task);
    return Fake.of(ScheduledTask.class)
        .doing("cancel", none -> fake.everyTick.remove(task))
        .build();
  }

  @SuppressWarnings("unchecked")
  private static Runnable task(Object given) {
    return () -> ((Consumer<ScheduledTask>) given).accept(null);
  }

  private static void runQueued(Queue<Runnable> queue) {
    for (int left = queue.size(); left > 0; left--) {
      queue.remove().run();
    }
  }

  /** What a listener throws fails the test; Paper would log it, each time. */
  private void fire(Object event) {
    for (Listener listener : plugin.isEnabled() ? listeners : List.<Listener>of()) {
      for (Method method : listener.getClass().getMethods()) {
        if (method.isAnnotationPresent(EventHandler.class)
            && method.getParameterTypes()[0].isInstance(event)) {
          assertDoesNotThrow(() -> method.invoke(listener, event));
        }
      }
    }
  }

  @SuppressWarnings("unchecked")
  private Entity spawn(Object[] given) {
    Location place = (Location) given[0];
    Map<String, Object> set = new HashMap<>(Map.of("setPersistent", true));
    Fake<? extends Entity> answers = Fake.of((Class<? extends Entity>) given[1]);
    Entity entity = answers.build();
    for (String property :
        List.of(
            "Velocity",
            "FuseTicks",
            "Yield",
            "BlockData",
            "Persistent",
            "DropItem",
            "CancelDrop")) {
      answers.doing("set" + property, value -> set.put("set" + property, fake.owned(value[0])));
      answers.answering("get" + property, none -> fake.owned(set.get("set" + property)));
    }
    answers
        .giving("getX", place.getX())
        .giving("getY", place.getY())
        .giving("getZ", place.getZ())
        .giving("isOnGround", false)
        .giving(
            "getScheduler",
            (EntityScheduler) (owner, task, retired, delay) -> fake.regionTasks.add(task))
        .doing(
            "remove",
            none -> {
              entities.remove(fake.owned(entity));
              fire(new EntityRemoveFromWorldEvent(entity, fake.world));
            });
    ((Consumer<Entity>) given[2]).accept(entity);
    entities.put(entity, set);
    fire(new EntityAddToWorldEvent(entity, fake.world));
    return entity;
  }
}
