package dev.tntaim.fabric;

import dev.tntaim.host.Log;
import dev.tntaim.host.support.FaultGuard;
import java.nio.file.Path;
import java.util.function.Consumer;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerEntityEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.loader.api.FabricLoader;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The entry point on Fabric. A single-player game may start and stop many servers under it. */
public final class TntAimMod implements ModInitializer {
  private final Log log = new FabricLog(LoggerFactory.getLogger("tntaim"));
  private volatile @Nullable FabricHost host;

  /** Fabric does not catch what a listener throws: it would crash the server. */
  private volatile FaultGuard guard = new FaultGuard(log);

  @Override
  public void onInitialize() {
    guard.run(this::listen);
  }

  private void listen() {
    Path folder = FabricLoader.getInstance().getConfigDir().resolve("tntaim");
    ServerLifecycleEvents.SERVER_STARTING.register(
        server -> {
          guard = new FaultGuard(log);
          guard.run(() -> host = new FabricHost(server, folder, guard));
        });
    ServerLifecycleEvents.SERVER_STARTED.register(server -> withHost(FabricHost::start));
    ServerLifecycleEvents.SERVER_STOPPING.register(server -> stop());
    ServerTickEvents.START_SERVER_TICK.register(server -> withHost(FabricHost::startTick));
    ServerTickEvents.END_SERVER_TICK.register(
        server -> {
          withHost(FabricHost::endTick);
          if (guard.gaveUp()) {
            stop();
          }
        });
    ServerEntityEvents.ENTITY_LOAD.register(
        (entity, level) -> withHost(running -> running.entityAdded(level, entity)));
    ServerEntityEvents.ENTITY_UNLOAD.register(
        (entity, level) -> withHost(running -> running.entityRemoved(level, entity)));
    ServerLevelEvents.UNLOAD.register(
        (server, level) -> withHost(running -> running.levelUnloaded(level)));
    CommandRegistrationCallback.EVENT.register(
        (dispatcher, context, selection) ->
            guard.runAlways(() -> new FabricCommand(this::withHost).register(dispatcher)));
  }

  /** Returns whether the mod is running. */
  private boolean withHost(Consumer<FabricHost> action) {
    FabricHost running = host;
    if (running != null) {
      guard.run(() -> action.accept(running));
    }
    return running != null;
  }

  private void stop() {
    FabricHost stopping = host;
    host = null;
    if (stopping != null) {
      guard.runAlways(stopping::close);
    }
  }
}
