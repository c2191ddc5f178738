package dev.tntaim.config;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tntaim.store.SafeFiles;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.spongepowered.configurate.BasicConfigurationNode;
import org.spongepowered.configurate.ConfigurationNode;
import org.spongepowered.configurate.ConfigurationOptions;
import org.spongepowered.configurate.serialize.SerializationException;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads config.yml. It is written once, when missing, and never changed afterwards. */
public final class ConfigFile {
  /**
   * Gives a value its YAML type, but keeps names as they are written: 1.20, 007 and off are text.
   */
  private static final class Values extends SafeConstructor {
    Values() {
      super(new LoaderOptions());
    }

    Object of(Node value) {
      if (value instanceof SequenceNode list) {
        return list.getValue().stream()
            .map(
                item -> item instanceof ScalarNode name ? name.getValue() : constructDocument(item))
            .toList();
      }
      return constructDocument(value);
    }
  }

  private ConfigFile() {}

  /** Throws a {@link Refusal} that names the key or line at fault. */
  public static Config load(Path dataFolder) throws IOException {
    Path file = dataFolder.resolve("config.yml");
    if (Files.notExists(file)) {
      SafeFiles.replace(file, bundledBytes());
    }
    return read(decode(Files.readAllBytes(file)));
  }

  public static Config read(String text) {
    Yaml yaml = new Yaml();
    ConfigurationNode settings =
        BasicConfigurationNode.root(
                ConfigurationOptions.defaults()
                    .serializers(ConfigValues.READERS)
                    .shouldCopyDefaults(false))
            .raw(yaml.load(new String(bundledBytes(), UTF_8)));
    try {
      Node given = yaml.compose(new StringReader(text));
      checkVersion(given);
      overlay(given, settings, "");
      return settings.require(Config.class);
    } catch (YAMLException | NumberFormatException | SerializationException e) {
      String detail = String.valueOf(e.getMessage()).replaceAll("\\s+", " ").strip();
      throw new Refusal(Message.of("config.not_yaml").with("detail", detail));
    }
  }

  /** Before any other fault: a newer file's keys are no typing mistakes. */
  private static void checkVersion(@Nullable Node given) {
    if (given instanceof MappingNode file) {
      for (NodeTuple entry : file.getValue()) {
        if (keyOf(entry).equals("config-version")
            && new Values().of(entry.getValueNode()) instanceof Number version
            && version.intValue() > Config.VERSION) {
          throw new Refusal(Message.of("config.newer").with("known", Config.VERSION));
        }
      }
    }
  }

  /**
   * Lays a section over its defaults. The mapper would pass over an unknown or repeated key, and
   * "disabled-world" would then leave prediction on.
   */
  private static void overlay(@Nullable Node given, ConfigurationNode defaults, String prefix) {
    if (given == null || given.getTag().equals(Tag.NULL)) {
      return;
    }
    List<String> known = defaults.childrenMap().keySet().stream().map(String::valueOf).toList();
    if (!(given instanceof MappingNode section)) {
      throw new Refusal(Message.of("config.not_a_section").with("key", prefix + known.getFirst()));
    }
    Set<String> seen = new HashSet<>();
    for (NodeTuple entry : section.getValue()) {
      String key = keyOf(entry);
      Node value = entry.getValueNode();
      if (!seen.add(key)) {
        throw new Refusal(Message.of("config.repeated_key").with("key", prefix + key));
      } else if (!known.contains(key)) {
        throw new Refusal(
            Message.of("config.unknown_key")
                .with("key", prefix + key)
                .with("nearest", Spelling.nearest(key, known).map(prefix::concat).orElse(""))
                .with("keys", Message.commas(known)));
      } else if (defaults.node(key).isMap()) {
        overlay(value, defaults.node(key), prefix + key + ".");
      } else if (!value.getTag().equals(Tag.NULL)) {
        defaults.node(key).raw(new Values().of(value));
      }
    }
  }

  private static String keyOf(NodeTuple entry) {
    return String.valueOf(new Values().of(entry.getKeyNode()));
  }

  /** Windows editors save with a byte order mark, and some as UTF-16. */
  private static String decode(byte[] bytes) {
    boolean wide = bytes.length >= 2 && (bytes[0] & 0xFE) == 0xFE && (bytes[1] & 0xFE) == 0xFE;
    return new String(bytes, wide ? UTF_16 : UTF_8).replaceFirst("^\uFEFF", "");
  }

  private static byte[] bundledBytes() {
    try (InputStream in = ConfigFile.class.getResourceAsStream("config.yml")) {
      return Objects.requireNonNull(in, "the jar lacks its config.yml").readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
