package dev.tntaim.config;

import dev.tntaim.host.HostWorld;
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
    return disabledWorlds.contains(worldKey(world.name()))
        || disabledWorlds.contains(worldKey(world.key()));
  }

  /** Owners write a world with or without the game's namespace, in any letter case. */
  static String worldKey(String world) {
    return world.strip().toLowerCase(Locale.ROOT).replaceFirst("^minecraft:", "");
  }
}
