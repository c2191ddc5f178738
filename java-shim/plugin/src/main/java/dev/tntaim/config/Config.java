package dev.tntaim.config;

import dev.tntaim.host.HostWorld;
import dev.tntaim.text.Message;
import java.util.List;
import java.util.Locale;
import org.spongepowered.configurate.objectmapping.ConfigSerializable;
import org.spongepowered.configurate.objectmapping.meta.Setting;

/** The owner's settings. The bundled config.yml explains each, and holds the defaults. */
@ConfigSerializable
public record Config(
    @Range(min = 1, max = Config.VERSION) int configVersion,
    Locale language,
    List<String> disabledWorlds,
    Aim aim,
    Fire fire,
    Building build,
    Limits limits,
    Previews previews,
    Computing engine) {
  static final int VERSION = 1;

  /** The section {@code aim}. */
  @ConfigSerializable
  public record Aim(
      @Range(min = 0.01, max = 64) double tolerance,
      @Range(min = 0, max = 10) int alternatives,
      @Range(min = 8, max = 1024) int lookDistance) {}

  /** The section {@code fire}. */
  @ConfigSerializable
  public record Fire(boolean enabled, @Range(min = 1, max = 10_000) int maxEntities) {}

  /** The section {@code build}. */
  @ConfigSerializable
  public record Building(boolean place, @Range(min = 1, max = 1000) int blocksPerTick) {}

  /** The section {@code limits}. */
  @ConfigSerializable
  public record Limits(
      @Range(min = 0, max = 1000) int cannonsPerPlayer,
      @Range(min = 1, max = 100_000) int requestsPerMinute,
      @Range(min = 1, max = 600) int secondsPerRequest,
      @Range(min = 0, max = 1000) int followers,
      @Range(min = 4, max = 160) int watchRadius,
      @Range(min = 1, max = 3600) int secondsToFire,
      @Range(min = 100, max = 2_000_000) int scanBlocks) {}

  /** The section {@code previews}. */
  @ConfigSerializable
  public record Previews(
      @Range(min = 1, max = 3600) int seconds,
      @Range(min = 50, max = 4000) int maxDots,
      @Setting("particles-per-player-per-tick") @Range(min = 1, max = 4000) int perPlayerPerTick,
      @Setting("particles-per-tick") @Range(min = 1, max = 100_000) int perTick) {}

  /** The section {@code engine}. */
  @ConfigSerializable
  public record Computing(
      @Range(min = 0, max = 64) int threads, @Range(min = 1, max = 1024) int columnsPerTick) {}

  public boolean isOffIn(HostWorld world) {
    return disabledWorlds.stream().anyMatch(name -> names(name, world));
  }

  /** A warning for each name in {@code disabled-worlds} that is none of these worlds'. */
  public List<Message> unmatchedWorlds(List<HostWorld> worlds) {
    Message loaded = Message.commas(worlds.stream().map(HostWorld::name).toList());
    return disabledWorlds.stream()
        .filter(name -> worlds.stream().noneMatch(world -> names(name, world)))
        .map(name -> Message.of("config.unmatched_world").with("name", name).with("worlds", loaded))
        .toList();
  }

  private static boolean names(String name, HostWorld world) {
    String key = worldKey(name);
    return key.equals(worldKey(world.name())) || key.equals(worldKey(world.key()));
  }

  /** Owners write a world with or without the game's namespace, in any letter case. */
  private static String worldKey(String world) {
    return world.strip().toLowerCase(Locale.ROOT).replaceFirst("^minecraft:", "");
  }
}
