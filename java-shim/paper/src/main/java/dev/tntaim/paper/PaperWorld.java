package dev.tntaim.paper;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.support.Copier;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.host.support.WorldTerrain;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.WorldInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.bukkit.GameRule;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.plugin.Plugin;

final class PaperWorld implements HostWorld {
  /** The rule came in 1.21.5, and its constant moved in 1.21.11. */
  private static final Optional<GameRule<Boolean>> TNT_EXPLODES =
      ruleIn("org.bukkit.GameRules").or(() -> ruleIn("org.bukkit.GameRule"));

  private final World world;
  private final String key;
  private final String game;
  private final SettingsFiles settings;
  private final WorldTerrain<BlockData> terrain;
  private final PaperEntities entities;
  private final BooleanSupplier tntExplodes;
  private volatile WorldInfo info;
  private volatile List<String> notFollowed;

  PaperWorld(
      Plugin plugin,
      World world,
      Copier<BlockData> copier,
      SettingsFiles settings,
      FaultGuard guard) {
    this.world = world;
    this.settings = settings;
    key = world.getKey().toString();
    game = plugin.getServer().getMinecraftVersion();
    terrain = copier.terrainOf(new PaperBlocks(plugin, world));
    entities = new PaperEntities(plugin, world, terrain, guard);
    tntExplodes =
        guard.optional(
            "the game rule tnt_explodes",
            () -> TNT_EXPLODES.map(rule -> world.getGameRuleValue(rule)).orElse(true),
            true);
    info = readInfo();
    notFollowed = settings.readNotFollowed(world.getWorldFolder().toPath());
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public WorldInfo info() {
    return info;
  }

  @Override
  public List<String> settingsNotFollowed() {
    return notFollowed;
  }

  @Override
  public boolean tntExplodes() {
    return tntExplodes.getAsBoolean();
  }

  @Override
  public WorldTerrain<BlockData> terrain() {
    return terrain;
  }

  @Override
  public PaperEntities entities() {
    return entities;
  }

  World handle() {
    return world;
  }

  void reloadSettings() {
    info = readInfo();
    notFollowed = settings.readNotFollowed(world.getWorldFolder().toPath());
  }

  private WorldInfo readInfo() {
    boolean nether = world.getEnvironment() == World.Environment.NETHER;
    Path folder = world.getWorldFolder().toPath();
    return new WorldInfo(
        world.getName(),
        game,
        ServerKind.PAPER,
        world.getMinHeight(),
        world.getMaxHeight(),
        settings.read(key, world.getName(), folder, nether),
        settings.readMachinery(key, world.getName(), folder));
  }

  @SuppressWarnings("unchecked")
  private static Optional<GameRule<Boolean>> ruleIn(String holder) {
    try {
      return Optional.of(
          (GameRule<Boolean>) Class.forName(holder).getField("TNT_EXPLODES").get(null));
    } catch (ReflectiveOperationException | LinkageError absent) {
      return Optional.empty();
    }
  }
}
