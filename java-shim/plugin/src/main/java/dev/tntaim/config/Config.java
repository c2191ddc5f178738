package dev.tntaim.config;

import dev.tntaim.host.HostWorld;
import dev.tntaim.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The owner's settings. The bundled config.yml explains each, and holds the defaults. */
public record Config(
    Locale language,
    Set<String> disabledWorlds,
    Aim aim,
    Fire fire,
    Limits limits,
    Previews previews,
    Computing engine) {

  /** The section {@code aim}. */
  public record Aim(double tolerance, int alternatives, int lookDistance) {}

  /** The section {@code fire}. */
  public record Fire(boolean enabled, int maxEntities) {}

  /** The section {@code limits}. */
  public record Limits(
      int cannonsPerPlayer,
      int requestsPerMinute,
      int secondsPerRequest,
      int followers,
      int watchRadius,
      int secondsToFire) {}

  /** The section {@code previews}. */
  public record Previews(int seconds, int maxDots, int perPlayerPerTick, int perTick) {}

  /** The section {@code engine}. */
  public record Computing(int threads, int columnsPerTick) {}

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
  static String worldKey(String world) {
    return world.strip().toLowerCase(Locale.ROOT).replaceFirst("^minecraft:", "");
  }
}
