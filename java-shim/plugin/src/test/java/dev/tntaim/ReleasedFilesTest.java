package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonParser;
import dev.tntaim.config.Config;
import dev.tntaim.config.ConfigFile;
import dev.tntaim.testing.RunningPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the last release wrote on a server still opens, and nothing in it is lost. */
class ReleasedFilesTest extends RunningPlugin {
  private static Path released(String file) {
    return Path.of(System.getProperty("tntaim.root"), "tests/released/server", file);
  }

  private Config reloadedFrom(String file) throws IOException {
    configure(Files.readString(released(file)));
    assertArrayEquals(
        Files.readAllBytes(released(file)), Files.readAllBytes(folder.resolve("config.yml")));
    return ConfigFile.load(folder);
  }

  @Test
  void theDefaultConfig() throws IOException {
    assertEquals(
        new Config(
            1,
            Locale.ENGLISH,
            List.of(),
            new Config.Aim(2, 3, 512),
            new Config.Fire(false, 200),
            new Config.Building(false, 32),
            new Config.Limits(20, 60, 30, 20, 48, 120, 100_000),
            new Config.Previews(30, 400, 40, 200),
            new Config.Computing(0, 8)),
        reloadedFrom("config.yml"));
  }

  @Test
  void aConfigWithEveryValueChanged() throws IOException {
    assertEquals(
        new Config(
            1,
            Locale.JAPANESE,
            List.of("pvp_arena", "minecraft:the_end", "闘技場"),
            new Config.Aim(0.75, 5, 256),
            new Config.Fire(true, 1000),
            new Config.Building(false, 32),
            new Config.Limits(7, 90, 120, 4, 64, 45, 100_000),
            new Config.Previews(12, 800, 25, 150),
            new Config.Computing(3, 16)),
        reloadedFrom("config-edited.yml"));
  }

  /** A rename there and back makes the plugin write all that it has read. */
  @ParameterizedTest
  @CsvSource({
    "%E5%A4%A7%E7%A0%B2.json, 大砲, shot, '[charge.count] 1 to 14'",
    "shaft.json, shaft, shot, '[powder.count] 1 to 31, by the switches 1, 2, 4, 8, 16'",
    "trace-alex.json, trace-alex, tnt5, trace-alex"
  })
  void aCannonOrATrace(String file, String name, String group, String shown) throws IOException {
    String scene = Files.readString(released(file));
    Path saved = write("cannons/players/" + player.id() + "/" + file, scene);
    assertSays(ask("list"), "Yours: [" + name + "]");
    assertSays(ask("use " + name), shown);
    assertSays(ask("edit " + name + " rename " + group + " renamed"), "Saved " + name);
    assertSays(Files.readString(saved), "renamed");
    ask("edit " + name + " rename renamed " + group);
    assertEquals(JsonParser.parseString(scene), JsonParser.parseString(Files.readString(saved)));
  }
}
