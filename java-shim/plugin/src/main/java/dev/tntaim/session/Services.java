package dev.tntaim.session;

import dev.tntaim.Permission;
import dev.tntaim.config.Config;
import dev.tntaim.config.ConfigFile;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.EngineException;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Sender;
import dev.tntaim.preview.Previews;
import dev.tntaim.store.CannonName;
import dev.tntaim.store.ImportsFolder;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What all requests share: the host, the config, the engine, and the budgets of each tick. */
public final class Services {
  private final Host host;
  private final Previews previews;
  private final PosePoller poses;
  private final SharedTerrain sharedTerrain = new SharedTerrain();

  private volatile Config config = ConfigFile.read("");
  private volatile @Nullable Engine engine;
  private volatile Message outage = Message.of("unavailable");
  private volatile Runnable engineListener = () -> {};
  private boolean closed;

  public Services(Host host) {
    this.host = host;
    previews = new Previews(host.scheduler());
    poses = new PosePoller(host.scheduler());
  }

  public Host host() {
    return host;
  }

  public Config config() {
    return config;
  }

  public Previews previews() {
    return previews;
  }

  public PosePoller poses() {
    return poses;
  }

  public SharedTerrain sharedTerrain() {
    return sharedTerrain;
  }

  /** A loaded world, by its name or its key. */
  public Optional<HostWorld> world(String name) {
    return host.worlds().stream()
        .filter(world -> world.name().equals(name) || world.key().equals(name))
        .findFirst();
  }

  /** None until both the config and the native library have loaded. */
  public Optional<Engine> engine() {
    return Optional.ofNullable(engine);
  }

  /** The listener is run each time that the engine has started or stopped. */
  public void whenEngineChanges(Runnable listener) {
    engineListener = listener;
  }

  /** Refuses while there is none; only those who can mend it are told why. */
  public Engine engineFor(Sender sender) {
    Engine running = engine;
    if (running == null) {
      throw new Refusal(Permission.RELOAD.isHeldBy(sender) ? outage : Message.of("unavailable"));
    }
    return running;
  }

  /**
   * Reads the config and starts the engine, or throws a {@link Refusal} that says why not. A faulty
   * config changes nothing, so at start-up the plugin stays off: the defaults would allow
   * prediction in worlds where the owner forbade it.
   *
   * @param stopWork called once the new config is known to be good
   */
  public synchronized void load(Runnable stopWork) {
    if (closed) {
      return;
    }
    Config loaded = readConfig();
    boolean restart = engine == null || loaded.engine().threads() != config.engine().threads();
    config = loaded;
    stopWork.run();
    previews.hideAll();
    host.limitCopies(loaded.engine().columnsPerTick());
    if (restart) {
      stopEngine();
      startEngine(loaded.engine().threads());
    }
    sharedTerrain.forgetAll();
  }

  private Config readConfig() {
    Message why;
    try {
      Config loaded = ConfigFile.load(host.dataFolder());
      new ImportsFolder(host.dataFolder()).create();
      return loaded;
    } catch (Refusal refusal) {
      why = refusal.message();
    } catch (IOException failure) {
      why = Message.of("config.unreadable").with("detail", failure);
    }
    outage = Message.of(engine == null ? "config.off" : "config.kept").with("why", why);
    throw new Refusal(outage);
  }

  private void startEngine(int threads) {
    try {
      Engine opened = Engine.open(host.dataFolder(), threads);
      engine = opened;
      // Parsed now, so that neither the first aim nor a completion on the server's thread waits for
      // it.
      var unused = opened.bundled(CannonName.FIRST.text());
      engineListener.run();
    } catch (EngineException failure) {
      stopEngine();
      outage = Message.of("engine.off").with("why", failure.diagnostic());
      throw new Refusal(outage);
    }
  }

  private void stopEngine() {
    Engine running = engine;
    engine = null;
    outage = Message.of("unavailable");
    if (running != null) {
      engineListener.run();
      running.close();
    }
  }

  public void tick() {
    Config now = config;
    previews.tick(now.previews());
    poses.tick();
    sharedTerrain.tick(now.engine().columnsPerTick());
  }

  public void worldUnloaded(HostWorld world) {
    previews.hideIn(world);
    sharedTerrain.forget(world);
  }

  public synchronized void close() {
    closed = true;
    previews.hideAll();
    sharedTerrain.forgetAll();
    stopEngine();
  }
}
