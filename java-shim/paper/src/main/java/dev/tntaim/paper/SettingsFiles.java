package dev.tntaim.paper;

import dev.tntaim.host.Log;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.WorldInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.spongepowered.configurate.BasicConfigurationNode;
import org.spongepowered.configurate.ConfigurationNode;
import org.yaml.snakeyaml.Yaml;

/** Reads the server's TNT settings from its YAML, since the API for them is being removed. */
record SettingsFiles(Path serverFolder, Log log, boolean sakura) {
  SettingsFiles(Path serverFolder, Log log) {
    this(serverFolder, log, false);
  }

  ServerSettings read(String worldKey, String worldName, Path worldFolder, boolean nether) {
    List<ConfigurationNode> spigotLayers = spigotLayers(worldKey, worldName);
    List<ConfigurationNode> paperLayers = paperLayers(worldFolder);
    return new ServerSettings(
        tntPerTick(spigotLayers),
        height(first(paperLayers, "fixes", "tnt-entity-height-nerf")),
        height(first(paperLayers, "fixes", "falling-block-height-nerf")),
        first(paperLayers, "fixes", "prevent-tnt-from-moving-in-water").getBoolean(),
        first(paperLayers, "environment", "optimize-explosions").getBoolean(),
        nether,
        first(sakuraLayers(worldFolder), "cannons", "mechanics", "falling-block-parity")
            .getBoolean());
  }

  /** Sakura's settings for cannons that the engine lacks, and that are not at their defaults. */
  List<String> readNotFollowed(Path worldFolder) {
    List<ConfigurationNode> layers =
        sakuraLayers(worldFolder).stream().map(layer -> layer.node("cannons")).toList();
    Map<String, Object> changed = new TreeMap<>();
    // Later versions of Sakura have split the first into the next two.
    note(changed, layers, "mechanics.physics-version", "latest");
    note(changed, layers, "mechanics.mechanics-target.mechanic-version", "latest");
    note(changed, layers, "mechanics.mechanics-target.server-type", "paper");
    note(changed, layers, "mechanics.tnt-spread", "all");
    note(changed, layers, "mechanics.tnt-flows-in-water", true);
    note(changed, layers, "tnt-and-sand-affected-by-bubble-columns", true);
    note(changed, layers, "treat-collidable-blocks-as-full.while-moving", false);
    note(changed, layers, "restrictions.left-shooting-threshold", "disabled");
    note(changed, layers, "restrictions.max-adjust-distance", "disabled");
    note(changed, layers, "explosion.destroy-waterlogged-blocks", false);
    note(changed, layers, "explosion.explode-lava", false);
    note(changed, layers, "explosion.consistent-radius", false);
    return changed.entrySet().stream()
        .map(
            entry ->
                entry.getKey().replaceFirst("^mechanics\\.(mechanics-target\\.)?", "")
                    + " "
                    + entry.getValue())
        .toList();
  }

  /** The settings for redstone, pistons and hoppers that are not at their defaults. */
  Map<String, Object> readMachinery(String worldKey, String worldName, Path worldFolder) {
    List<ConfigurationNode> global =
        List.of(load(serverFolder.resolve("config").resolve("paper-global.yml")));
    List<ConfigurationNode> paper = paperLayers(worldFolder);
    List<ConfigurationNode> spigot = spigotLayers(worldKey, worldName);
    Map<String, Object> changed = new TreeMap<>();
    note(changed, global, "unsupported-settings.allow-piston-duplication", false);
    note(changed, global, "unsupported-settings.allow-permanent-block-break-exploits", false);
    note(changed, global, "block-updates.disable-noteblock-updates", false);
    note(changed, global, "block-updates.disable-tripwire-updates", false);
    note(changed, paper, WorldInfo.REDSTONE_IMPLEMENTATION, "vanilla");
    note(changed, paper, "environment.max-block-ticks", 65_536);
    note(changed, paper, "environment.max-fluid-ticks", 65_536);
    note(changed, paper, "hopper.cooldown-when-full", true);
    note(changed, spigot, "ticks-per.hopper-transfer", 8);
    note(changed, spigot, "ticks-per.hopper-check", 1);
    note(changed, spigot, "hopper-amount", 1);
    return Collections.unmodifiableMap(changed);
  }

  private static void note(
      Map<String, Object> changed, List<ConfigurationNode> layers, String key, Object usual) {
    ConfigurationNode node = first(layers, (Object[]) key.split("\\.", -1));
    Object value =
        switch (usual) {
          case Boolean flag -> node.getBoolean(flag);
          case Integer number -> node.getInt(number);
          default -> node.getString(usual.toString()).toLowerCase(Locale.ROOT).replace('_', '-');
        };
    if (!value.equals(usual)) {
      changed.put(key, value);
    }
  }

  /** From 26.1 a world goes by its key there, and before that by its name. */
  private List<ConfigurationNode> spigotLayers(String worldKey, String worldName) {
    ConfigurationNode spigot = load(serverFolder.resolve("spigot.yml")).node("world-settings");
    return List.of(spigot.node(worldKey), spigot.node(worldName), spigot.node("default"));
  }

  private List<ConfigurationNode> paperLayers(Path worldFolder) {
    return List.of(
        load(worldFolder.resolve("paper-world.yml")),
        load(serverFolder.resolve("config").resolve("paper-world-defaults.yml")));
  }

  /** Another server may have inherited these files, and pays them no heed. */
  private List<ConfigurationNode> sakuraLayers(Path worldFolder) {
    return sakura
        ? List.of(
            load(worldFolder.resolve("sakura-world.yml")),
            load(serverFolder.resolve("config").resolve("sakura-world-defaults.yml")))
        : List.of();
  }

  private ConfigurationNode load(Path file) {
    try {
      if (Files.exists(file)) {
        return BasicConfigurationNode.root().raw(new Yaml().load(Files.readString(file)));
      }
    } catch (IOException | RuntimeException unreadable) {
      log.warn(
          "Cannot read "
              + file
              + ", so its TNT settings are taken to be the defaults. Mend it and run"
              + " /tntaim reload. "
              + unreadable.getMessage());
    }
    return BasicConfigurationNode.root();
  }

  /** The server passes over a value that is not a plain number, so we do too. */
  private @Nullable Integer tntPerTick(List<ConfigurationNode> layers) {
    for (ConfigurationNode layer : layers) {
      Object value = layer.node("max-tnt-per-tick").raw();
      if (value instanceof Number number) {
        return number.intValue();
      }
      if (value != null) {
        log.warn(
            "In spigot.yml, max-tnt-per-tick of "
                + layer.key()
                + " is text, which the server ignores. Write a number, without quotes.");
      }
    }
    return null;
  }

  private static ConfigurationNode first(List<ConfigurationNode> layers, Object... path) {
    return layers.stream()
        .map(layer -> layer.node(path))
        .filter(node -> !node.isNull())
        .findFirst()
        .orElseGet(BasicConfigurationNode::root);
  }

  /** A whole number, perhaps in quotes, or the word "disabled". */
  private static @Nullable Double height(ConfigurationNode node) {
    double height = node.getDouble(Double.NaN);
    return Double.isFinite(height) ? Double.valueOf(height) : null;
  }
}
