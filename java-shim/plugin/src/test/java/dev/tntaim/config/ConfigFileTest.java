package dev.tntaim.config;

import static dev.tntaim.testing.RunningPlugin.assertSays;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.testing.FakeHost;
import dev.tntaim.testing.FakeWorld;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Wording;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigFileTest {
  @TempDir Path folder;

  private static String refusalOf(String yaml) {
    Refusal refusal = assertThrows(Refusal.class, () -> ConfigFile.read(yaml));
    return Wording.of(Locale.ENGLISH, Locale.ENGLISH).text(refusal.message());
  }

  @Test
  void theFirstStartWritesACommentedFileInWhichFiringIsOff() throws IOException {
    assertFalse(ConfigFile.load(folder).fire().enabled());
    assertSays(Files.readString(folder.resolve("config.yml")), "# ", "config-version: 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileFromWindowsIsReadAndLeftAlone(String encoding) throws IOException {
    byte[] saved =
        "\uFEFFdisabled-worlds: [アリーナ]\r\nfire:\r\n  enabled: True\r\n"
            .getBytes(Charset.forName(encoding));
    Files.write(folder.resolve("config.yml"), saved);
    Config config = ConfigFile.load(folder);
    assertTrue(config.fire().enabled());
    assertEquals(List.of("アリーナ"), config.disabledWorlds());
    assertEquals(200, config.fire().maxEntities());
    assertArrayEquals(saved, Files.readAllBytes(folder.resolve("config.yml")));
  }

  @Test
  void aWorldNamedInAnotherEncodingIsRefused() throws IOException {
    Files.writeString(
        folder.resolve("config.yml"), "disabled-worlds: [闘技場]", Charset.forName("Shift_JIS"));
    assertThrows(Refusal.class, () -> ConfigFile.load(folder));
  }

  @Test
  void aWorldIsOffByItsNameOrItsKey() {
    FakeHost host = new FakeHost(folder);
    assertTrue(ConfigFile.read("disabled-worlds: [World]").isOffIn(host.world));
    assertTrue(ConfigFile.read("disabled-worlds: ['fake:world']").isOffIn(host.world));
    assertFalse(ConfigFile.read("disabled-worlds: [world_nether]").isOffIn(host.world));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.20",
        "007",
        "off",
        "No",
        "2024-01-05",
        "1_000",
        "0x1F",
        "12:30",
        "1e3",
        "null",
        "~",
        ".inf"
      })
  void aWorldsNameIsTextWhateverItLooksLike(String name) {
    FakeWorld world = new FakeWorld(name, new FakeHost(folder));
    assertTrue(ConfigFile.read("disabled-worlds: [" + name + "]").isOffIn(world));
    assertTrue(ConfigFile.read("disabled-worlds:\n  - " + name + " # pvp").isOffIn(world));
  }

  @Test
  void keysThatAreLeftOutOrEmptyTakeTheirDefaults() {
    assertEquals(ConfigFile.read(""), ConfigFile.read("aim:\nfire:\n  enabled:\ndisabled-worlds:"));
    assertEquals(new Config.Aim(2, 3, 1000), ConfigFile.read("aim: {look-distance: 1_000}").aim());
  }

  @Test
  void aFaultNamesItsKeyAndTheRemedy() {
    assertSays(refusalOf("disabled-world: [a]"), "\"disabled-world\"", "\"disabled-worlds\"");
    assertSays(refusalOf("fire:\n  enable: true"), "\"fire.enabled\"");
    assertSays(refusalOf("disabled-worlds: [a]\ndisabled-worlds: []"), "given twice");
    assertSays(
        refusalOf("aim:\n  tolerance: 1\n  tolerance: 2"), "\"aim.tolerance\" is given twice");
    assertSays(refusalOf("aim:\n  tolerance: 1,5"), "is 1,5, but");
    assertSays(refusalOf("aim: {tolerance: 1, 'tolerance': 2}"), "given twice");
    assertSays(refusalOf("disabled-worlds: [{a: b}]"), "a list");
    assertSays(refusalOf("limits: {followers: 1001}"), "\"limits.followers\" is 1001", "0 to 1000");
    assertSays(refusalOf("fire: true"), "fire.enabled");
    assertSays(refusalOf("fire:\n  enabled: maybe"), "true or false");
    assertSays(refusalOf("disabled-worlds: pvp"), "a list");
    assertSays(refusalOf("aim:\n  tolerance: .nan"), "aim.tolerance", "0.01 to 64");
    assertSays(refusalOf("engine:\n  threads: 1.5"), "a whole number");
    assertSays(refusalOf("previews:\n  seconds: -1"), "previews.seconds");
    assertSays(refusalOf("language: en\naim: tolerance: 2"), "not valid YAML", "line 2");
    assertSays(refusalOf("config-version: 2\nnew-key: 1"), "newer tntaim");
  }
}
