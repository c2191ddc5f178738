package dev.tntaim;

import dev.tntaim.api.internal.ApiWorld;
import dev.tntaim.api.internal.EngineApi;
import dev.tntaim.command.CommandTree;
import dev.tntaim.engine.Engine;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.HostedPlugin;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Subscription;
import dev.tntaim.preview.ShownBlocks;
import dev.tntaim.session.ApiServerWorld;
import dev.tntaim.session.Services;
import dev.tntaim.session.Sessions;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The plugin. An adapter starts it with its {@link Host}, and passes on what players do. */
public final class TntAim implements HostedPlugin {
  private final Services services;
  private final Sessions sessions;
  private final ShownBlocks shown;
  private final CommandTree commands;
  private final Subscription ticking;
  private Subscription offeredApi = () -> {};

  private TntAim(Host host) {
    services = new Services(host);
    sessions = new Sessions(services);
    shown = new ShownBlocks(host.scheduler());
    commands = new CommandTree(services, sessions, shown);
    ticking = host.scheduler().everyTick(services::tick);
  }

  /** Other plugins find the API only while there is an engine behind it. */
  private synchronized void offerApi() {
    offeredApi.close();
    offeredApi = () -> {};
    if (engine().isPresent()) {
      EngineApi api = EngineApi.install(this::runningEngine, this::apiWorld);
      Subscription listed = services.host().publish(api);
      offeredApi =
          () -> {
            api.close();
            listed.close();
          };
    }
  }

  private void warn(Message message) {
    services.host().log().warn(Wording.of(services.config().language()).text(message));
  }

  private Engine runningEngine() {
    return engine()
        .orElseThrow(() -> new IllegalStateException("tntaim is off. The server's log says why."));
  }

  private Optional<ApiWorld> apiWorld(String name) {
    return services
        .world(name)
        .filter(world -> !services.config().isOffIn(world))
        .map(
            world ->
                new ApiServerWorld(
                    world, this::runningEngine, services.config().limits().scanBlocks()));
  }

  /**
   * If the config is faulty or the native library cannot load, this logs why and what to do, and
   * returns a plugin that says so to whoever uses it. {@code /tntaim reload} tries again.
   */
  public static TntAim start(Host host) {
    TntAim plugin = new TntAim(host);
    plugin.services.whenEngineChanges(plugin::offerApi);
    try {
      plugin.services.load(() -> {});
    } catch (Refusal refusal) {
      plugin.warn(refusal.message());
    }
    // By the first tick other plugins have loaded their worlds too.
    host.scheduler()
        .global(
            1, () -> plugin.services.config().unmatchedWorlds(host.worlds()).forEach(plugin::warn));
    return plugin;
  }

  /** The engine as it is now: a reload may replace it, and there is none if it could not start. */
  public Optional<Engine> engine() {
    return services.engine();
  }

  @Override
  public void execute(Sender sender, String arguments) {
    commands.execute(sender, arguments);
  }

  @Override
  public List<String> complete(Sender sender, String arguments) {
    return commands.complete(sender, arguments);
  }

  @Override
  public void playerLeft(UUID player) {
    sessions.playerLeft(player);
    services.previews().hide(player);
    shown.playerLeft(player);
  }

  @Override
  public void worldUnloaded(HostWorld world) {
    sessions.worldUnloaded(world);
    services.worldUnloaded(world);
  }

  @Override
  public void close() {
    ticking.close();
    sessions.shutDown();
    services.close();
    sessions.awaitEnd();
    shown.close();
  }
}
