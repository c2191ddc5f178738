package dev.tntaim.fabric;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.support.Copier;
import dev.tntaim.host.support.WorldTerrain;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.WorldInfo;
import java.util.function.BooleanSupplier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.gamerules.GameRules;

final class FabricWorld implements HostWorld {
  private final ServerLevel level;
  private final WorldInfo info;
  private final WorldTerrain<BlockState> terrain;
  private final FabricEntities entities;
  private final BooleanSupplier tntExplodes;

  FabricWorld(FabricHost host, ServerLevel level, String game, Copier<BlockState> copier) {
    this.level = level;
    String key = level.dimension().identifier().toString();
    boolean nether = key.equals("minecraft:the_nether");
    ServerSettings settings = new ServerSettings(null, null, null, false, false, nether);
    // The game's own getMaxY is the highest block, and not the one above it.
    info =
        new WorldInfo(
            key, game, ServerKind.VANILLA, level.getMinY(), level.getMaxY() + 1, settings);
    terrain = copier.terrainOf(new FabricBlocks(host, level));
    entities = new FabricEntities(host, level, terrain);
    tntExplodes =
        host.log()
            .optional(
                "the game rule tnt_explodes",
                () -> level.getGameRules().get(GameRules.TNT_EXPLODES),
                true);
  }

  @Override
  public String key() {
    return info.name();
  }

  @Override
  public WorldInfo info() {
    return info;
  }

  @Override
  public boolean tntExplodes() {
    return tntExplodes.getAsBoolean();
  }

  @Override
  public WorldTerrain<BlockState> terrain() {
    return terrain;
  }

  @Override
  public FabricEntities entities() {
    return entities;
  }

  boolean is(ServerLevel other) {
    return level.equals(other);
  }
}
