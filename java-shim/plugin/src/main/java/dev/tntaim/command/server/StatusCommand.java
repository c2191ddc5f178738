package dev.tntaim.command.server;

import dev.tntaim.Permission;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.engine.Usage;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.session.Call;
import dev.tntaim.session.Services;
import dev.tntaim.text.Message;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.WorldInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code status}: what was detected about the server, and what the engine holds. */
public final class StatusCommand {
  private StatusCommand() {}

  public static void register(Commands commands) {
    commands.aside(commands.named("status", Permission.STATUS), (call, arguments) -> show(call));
  }

  private static void show(Call call) {
    Usage usage = call.engine().usage();
    Host host = call.services().host();
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("status.engine")
            .with("server", host.brand())
            .with("threads", usage.threads())
            .with("jobs", usage.jobs())
            .with("terrain", Math.ceilDiv(usage.terrainBytes(), 1024))
            .with("cache", Math.ceilDiv(usage.cacheBytes(), 1024)));
    for (HostWorld world : host.worlds()) {
      Message rules = call.config().isOffIn(world) ? Message.of("status.off") : rules(world.info());
      lines.add(Message.of("status.world").with("world", world.name()).with("rules", rules));
      Object redstone = world.info().machinery().get(WorldInfo.REDSTONE_IMPLEMENTATION);
      if (redstone != null) {
        lines.add(caution(Message.of("rule.other_redstone").with("name", redstone)));
      }
      lines.addAll(Phrases.gameRules(world));
    }
    if (host.brand().equalsIgnoreCase("Sakura")) {
      lines.add(caution(Message.of("rule.sakura")));
    }
    stoppedTicks(host).map(StatusCommand::caution).ifPresent(lines::add);
    configWarnings(call.services()).forEach(lines::add);
    call.say(lines);
  }

  /** Why no game tick passes, if none does. */
  public static Optional<Message> stoppedTicks(Host host) {
    return switch (host.tickState()) {
      case RUNNING -> Optional.empty();
      case FROZEN -> Optional.of(Message.of("server.frozen"));
      case PAUSED -> Optional.of(Message.of("server.paused"));
    };
  }

  static Stream<Message> configWarnings(Services services) {
    return services.config().unmatchedWorlds(services.host().worlds()).stream()
        .map(StatusCommand::caution);
  }

  private static Message caution(Message text) {
    return Message.of("caution").with("text", text);
  }

  /** Settings go by the names that they have in the server's own files. */
  private static Message rules(WorldInfo info) {
    ServerSettings settings = info.settings();
    List<String> rules = new ArrayList<>();
    rules.add(Phrases.word(info.server()) + " " + info.game());
    rules.add("y " + info.minY() + ".." + (info.maxY() - 1));
    if (settings.maxTntPerTick() != null) {
      rules.add("max-tnt-per-tick " + settings.maxTntPerTick());
    }
    if (settings.tntHeightNerf() != null) {
      rules.add("tnt-entity-height-nerf " + Phrases.number(settings.tntHeightNerf()));
    }
    if (settings.fallingBlockHeightNerf() != null) {
      rules.add("falling-block-height-nerf " + Phrases.number(settings.fallingBlockHeightNerf()));
    }
    if (settings.preventTntFromMovingInWater()) {
      rules.add("prevent-tnt-from-moving-in-water");
    }
    if (settings.optimizeExplosions()) {
      rules.add("optimize-explosions");
    }
    if (settings.fallingBlockParity()) {
      rules.add("falling-block-parity");
    }
    info.machinery().forEach((key, value) -> rules.add(key + " " + value));
    return Message.commas(rules);
  }
}
