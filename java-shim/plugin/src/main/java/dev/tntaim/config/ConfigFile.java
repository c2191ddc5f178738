package dev.tntaim.config;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tntaim.store.SafeFiles;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.spongepowered.configurate.ConfigurateException;
import org.spongepowered.configurate.ConfigurationNode;
import org.spongepowered.configurate.yaml.YamlConfigurationLoader;

/** Reads config.yml. It is written once, when missing, and never changed afterwards. */
public final class ConfigFile {
  private static final int VERSION = 1;
  private static final Pattern KEY_LINE = Pattern.compile("(?m)^([ \\t]*)(\\w[\\w-]*) *:");

  private final ConfigurationNode given;
  private final ConfigurationNode bundled;

  private ConfigFile(String text) {
    given = parse(text);
    checkRepeats(text);
    bundled = parse(new String(bundledBytes(), UTF_8));
  }

  /** Throws a {@link Refusal} that names the key or line at fault. */
  public static Config load(Path dataFolder) throws IOException {
    Path file = dataFolder.resolve("config.yml");
    if (Files.notExists(file)) {
      SafeFiles.replace(file, bundledBytes());
    }
    return read(decode(Files.readAllBytes(file)));
  }

  public static Config read(String text) {
    return new ConfigFile(text).config();
  }

  private Config config() {
    if (given.node("config-version").getInt(VERSION) > VERSION) {
      throw new Refusal(Message.of("config.newer").with("known", VERSION));
    }
    checkKeys(given, bundled, "");
    whole("config-version", 1, VERSION);
    return new Config(
        language(),
        worlds(),
        new Config.Aim(
            number("aim.tolerance", 0.01, 64),
            whole("aim.alternatives", 0, 10),
            whole("aim.look-distance", 8, 1024)),
        new Config.Fire(flag("fire.enabled"), whole("fire.max-entities", 1, 10_000)),
        new Config.Limits(
            whole("limits.cannons-per-player", 0, 1000),
            whole("limits.requests-per-minute", 1, 100_000),
            whole("limits.seconds-per-request", 1, 600),
            whole("limits.followers", 0, 1000),
            whole("limits.watch-radius", 4, 160),
            whole("limits.seconds-to-fire", 1, 3600)),
        new Config.Previews(
            whole("previews.seconds", 1, 3600),
            whole("previews.max-dots", 50, 4000),
            whole("previews.particles-per-player-per-tick", 1, 4000),
            whole("previews.particles-per-tick", 1, 100_000)),
        new Config.Computing(
            whole("engine.threads", 0, 64), whole("engine.columns-per-tick", 1, 1024)));
  }

  /** The YAML parser would keep the last of two equal keys, and drop the other in silence. */
  private static void checkRepeats(String text) {
    Set<String> seen = new HashSet<>();
    String section = "";
    for (Matcher line = KEY_LINE.matcher(text); line.find(); ) {
      boolean outer = line.group(1).isEmpty();
      section = outer ? line.group(2) : section;
      String key = outer ? section : section + "." + line.group(2);
      if (!seen.add(key)) {
        throw new Refusal(Message.of("config.repeated_key").with("key", key));
      }
    }
  }

  /** A mistyped key must not pass: "disabled-world" would leave prediction on. */
  private static void checkKeys(ConfigurationNode section, ConfigurationNode known, String prefix) {
    if (section.isNull()) {
      return;
    }
    List<String> keys = known.childrenMap().keySet().stream().map(String::valueOf).toList();
    if (!section.isMap()) {
      throw new Refusal(Message.of("config.not_a_section").with("key", prefix + keys.getFirst()));
    }
    section
        .childrenMap()
        .forEach(
            (key, child) -> {
              if (!known.hasChild(key)) {
                throw new Refusal(
                    Message.of("config.unknown_key")
                        .with("key", prefix + key)
                        .with("nearest", prefix + Spelling.nearest(key.toString(), keys)));
              }
              if (known.node(key).isMap()) {
                checkKeys(child, known.node(key), prefix + key + ".");
              }
            });
  }

  private ConfigurationNode node(String key) {
    List<String> path = List.of(key.split("\\.", -1));
    return given.node(path).isNull() ? bundled.node(path) : given.node(path);
  }

  private String text(String key) {
    return String.valueOf(node(key).raw()).strip().toLowerCase(Locale.ROOT);
  }

  private Refusal bad(String key, Message expected) {
    return new Refusal(
        Message.of("config.bad_value")
            .with("key", key)
            .with("value", String.valueOf(node(key).raw()))
            .with("expected", expected));
  }

  private double number(String key, double min, int max) {
    double value = node(key).getDouble(Double.NaN);
    if (value >= min && value <= max) {
      return value;
    }
    throw bad(key, Message.of("config.a_number").with("min", min).with("max", max));
  }

  private int whole(String key, int min, int max) {
    double value = node(key).getDouble(Double.NaN);
    if (value >= min && value <= max && value == Math.rint(value)) {
      return (int) value;
    }
    throw bad(key, Message.of("config.a_whole_number").with("min", min).with("max", max));
  }

  private boolean flag(String key) {
    return switch (text(key)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw bad(key, Message.of("config.a_flag"));
    };
  }

  private Locale language() {
    return switch (text("language")) {
      case "en" -> Locale.ENGLISH;
      case "ja" -> Locale.JAPANESE;
      default -> throw bad("language", Message.of("config.a_language"));
    };
  }

  private Set<String> worlds() {
    ConfigurationNode list = node("disabled-worlds");
    List<ConfigurationNode> entries = new ArrayList<>(list.childrenList());
    if (!list.isList() || entries.stream().anyMatch(entry -> entry.rawScalar() == null)) {
      throw bad("disabled-worlds", Message.of("config.a_list"));
    }
    Set<String> worlds = new HashSet<>();
    entries.forEach(entry -> worlds.add(Config.worldKey(String.valueOf(entry.rawScalar()))));
    // A name that was saved in another encoding would match no world, and leave prediction on.
    if (worlds.stream().anyMatch(world -> world.contains("\uFFFD"))) {
      throw bad("disabled-worlds", Message.of("config.utf8"));
    }
    return Set.copyOf(worlds);
  }

  private static ConfigurationNode parse(String text) {
    try {
      return YamlConfigurationLoader.builder()
          .defaultOptions(options -> options.shouldCopyDefaults(false))
          .buildAndLoadString(text);
    } catch (ConfigurateException | RuntimeException e) {
      // The YAML parser's own exceptions are unchecked, and hold the line.
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String detail = String.valueOf(cause.getMessage()).replaceAll("\\s+", " ").strip();
      throw new Refusal(Message.of("config.not_yaml").with("detail", detail));
    }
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
