package dev.tntaim.world;

import org.jspecify.annotations.Nullable;

/**
 * The server's own settings that change how TNT flies.
 *
 * @param maxTntPerTick null for the server's default; zero or less for no limit
 * @param tntHeightNerf TNT that rises above this is deleted
 * @param nether lava pushes harder there
 */
public record ServerSettings(
    @Nullable Integer maxTntPerTick,
    @Nullable Double tntHeightNerf,
    @Nullable Double fallingBlockHeightNerf,
    boolean preventTntFromMovingInWater,
    boolean optimizeExplosions,
    boolean nether) {
  public static final ServerSettings DEFAULT =
      new ServerSettings(null, null, null, false, false, false);
}
