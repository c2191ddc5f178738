package dev.tntaim.paper;

import dev.tntaim.host.Log;
import dev.tntaim.world.ServerSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.spongepowered.configurate.BasicConfigurationNode;
import org.spongepowered.configurate.ConfigurationNode;
import org.yaml.snakeyaml.Yaml;

/** Reads the server's TNT settings from its YAML, since the API for them is being removed. */
record SettingsFiles(Path serverFolder, Log log) {
  ServerSettings read(String worldKey, String worldName, Path worldFolder, boolean nether) {
    ConfigurationNode spigot = load(serverFolder.resolve("spigot.yml")).node("world-settings");
    // From 26.1 a world goes by its key there, and before that by its name.
    List<ConfigurationNode> spigotLayers =
        List.of(spigot.node(worldKey), spigot.node(worldName), spigot.node("default"));
    List<ConfigurationNode> paperLayers =
        List.of(
            load(worldFolder.resolve("paper-world.yml")),
            load(serverFolder.resolve("config").resolve("paper-world-defaults.yml")));
    return new ServerSettings(
        tntPerTick(spigotLayers),
        height(first(paperLayers, "fixes", "tnt-entity-height-nerf")),
        height(first(paperLayers, "fixes", "falling-block-height-nerf")),
        first(paperLayers, "fixes", "prevent-tnt-from-moving-in-water").getBoolean(),
        first(paperLayers, "environment", "optimize-explosions").getBoolean(),
        nether);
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
