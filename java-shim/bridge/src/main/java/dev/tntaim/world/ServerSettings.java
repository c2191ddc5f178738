package dev.tntaim.world;

import org.jspecify.annotations.Nullable;

/**
 * The server's own settings that change how TNT flies.
 *
 * @param maxTntPerTick null for the server's default; zero or less for no limit
 * @param tntHeightNerf TNT that rises above this is deleted
 * @param nether lava pushes harder there
 * @param fallingBlockParity blasts push sand as they push TNT
 */
public record ServerSettings(
    @Nullable Integer maxTntPerTick,
    @Nullable Double tntHeightNerf,
    @Nullable Double fallingBlockHeightNerf,
    boolean preventTntFromMovingInWater,
    boolean optimizeExplosions,
    boolean nether,
    boolean fallingBlockParity) {
  public static final ServerSettings DEFAULT =
      new ServerSettings(null, null, null, false, false, false);

  public ServerSettings(
      @Nullable Integer maxTntPerTick,
      @Nullable Double tntHeightNerf,
      @Nullable Double fallingBlockHeightNerf,
      boolean preventTntFromMovingInWater,
      boolean optimizeExplosions,
      boolean nether) {
    this(
        maxTntPerTick,
        tntHeightNerf,
        fallingBlockHeightNerf,
        preventTntFromMovingInWater,
        optimizeExplosions,
        nether,
        false);
  }
}
