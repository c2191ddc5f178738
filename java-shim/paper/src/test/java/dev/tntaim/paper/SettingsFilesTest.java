package dev.tntaim.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.host.Log;
import dev.tntaim.world.ServerSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsFilesTest {
  private static final String DEFAULTS = "config/paper-world-defaults.yml";

  @TempDir Path server;
  private final List<String> warnings = new ArrayList<>();

  @Test
  void withoutFilesEverythingIsTheDefault() {
    assertEquals(ServerSettings.DEFAULT, read("minecraft:overworld", "world"));
    assertEquals(List.of(), warnings);
  }

  @Test
  void sakurasParityIsFollowedAndItsOtherPhysicsIsNamed() throws IOException {
    write(
        "config/sakura-world-defaults.yml",
        """
        cannons:
          restrictions: {left-shooting-threshold: disabled}
          mechanics:
            falling-block-parity: true
            tnt-spread: ALL
            tnt-flows-in-water: true
            mechanics-target: {mechanic-version: latest, server-type: paper}
        """);
    write(
        "arena/sakura-world.yml",
        "cannons: {mechanics: {falling-block-parity: false, tnt-spread: Y, mechanics-target: {mechanic-version: 1.8.2}}}");
    PaperLog log = new PaperLog(Logger.getAnonymousLogger());
    SettingsFiles sakura = new SettingsFiles(server, log, true);
    Path world = server.resolve("world");
    Path arena = server.resolve("arena");
    assertTrue(sakura.read("a:b", "world", world, false).fallingBlockParity());
    assertEquals(List.of(), sakura.readNotFollowed(world));
    assertFalse(sakura.read("a:c", "arena", arena, false).fallingBlockParity());
    assertEquals(List.of("mechanic-version 1.8.2", "tnt-spread y"), sakura.readNotFollowed(arena));
    assertEquals(ServerSettings.DEFAULT, read("a:b", "world"));
    assertEquals(List.of(), new SettingsFiles(server, log).readNotFollowed(arena));
  }

  @Test
  void ofMachinerysSettingsOnlyThoseThatDifferAreGiven() throws IOException {
    write(
        "spigot.yml",
        "world-settings: {default: {hopper-amount: 1, ticks-per: {hopper-transfer: 8, hopper-check: 4}}}");
    write("config/paper-global.yml", "unsupported-settings: {allow-piston-duplication: true}");
    write(
        DEFAULTS, "{misc: {redstone-implementation: VANILLA}, hopper: {cooldown-when-full: true}}");
    write("arena/paper-world.yml", "misc: {redstone-implementation: ALTERNATE_CURRENT}");
    SettingsFiles files = new SettingsFiles(server, new PaperLog(Logger.getAnonymousLogger()));
    Map<String, Object> everywhere =
        Map.of("ticks-per.hopper-check", 4, "unsupported-settings.allow-piston-duplication", true);
    assertEquals(everywhere, files.readMachinery("a:b", "world", server.resolve("world")));
    assertEquals(
        "alternate-current",
        files
            .readMachinery("a:c", "arena", server.resolve("arena"))
            .get("misc.redstone-implementation"));
  }

  @Test
  void spigotNamesAWorldByKeyOrByName() throws IOException {
    write(
        "spigot.yml",
        """
        world-settings:
          default:
            max-tnt-per-tick: 100
          minecraft:the_end:
            max-tnt-per-tick: -1
          arena:
            max-tnt-per-tick: 5000
          world:
            verbose: true
        """);
    assertEquals(-1, read("minecraft:the_end", "world_the_end").maxTntPerTick());
    assertEquals(5000, read("minecraft:arena", "arena").maxTntPerTick());
    assertEquals(100, read("minecraft:overworld", "world").maxTntPerTick());
  }

  @Test
  void quotedLimitIsPassedOverAsTheServerDoes() throws IOException {
    write(
        "spigot.yml",
        "world-settings: {default: {max-tnt-per-tick: 50}, arena: {max-tnt-per-tick: '9'}}");
    assertEquals(50, read("a:b", "arena").maxTntPerTick());
    assertTrue(warnings.getFirst().contains("max-tnt-per-tick of arena"), warnings.getFirst());
  }

  @Test
  void worldsOwnFileOverridesKeyByKey() throws IOException {
    write(
        DEFAULTS,
        """
        environment:
          optimize-explosions: true
        fixes:
          falling-block-height-nerf: 200
          prevent-tnt-from-moving-in-water: true
          tnt-entity-height-nerf: '256'
        """);
    write(
        "arena/paper-world.yml",
        """
        fixes:
          prevent-tnt-from-moving-in-water: false
          tnt-entity-height-nerf: disabled
        """);
    assertEquals(new ServerSettings(null, 256.0, 200.0, true, true, false), read("a:b", "world"));
    assertEquals(new ServerSettings(null, null, 200.0, false, true, false), read("a:c", "arena"));
  }

  @Test
  void byteOrderMarkAndWindowsLinesChangeNothing() throws IOException {
    String text = "\uFEFFworld-settings:\r\n  default:\r\n    max-tnt-per-tick: 9\r\n";
    write("spigot.yml", text);
    assertEquals(9, read("a:b", "world").maxTntPerTick());
  }

  @Test
  void damagedFileIsNamedAndTheOthersStillCount() throws IOException {
    write("spigot.yml", "world-settings: [unclosed");
    write(DEFAULTS, "fixes: {tnt-entity-height-nerf: 90}");
    assertEquals(new ServerSettings(null, 90.0, null, false, false, false), read("a:b", "world"));
    assertEquals(1, warnings.size());
    assertTrue(warnings.getFirst().contains("spigot.yml"), warnings.getFirst());
  }

  private ServerSettings read(String key, String name) {
    Log log = Fake.of(Log.class).doing("warn", text -> warnings.add((String) text[0])).build();
    return new SettingsFiles(server, log).read(key, name, server.resolve(name), false);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(server.resolve(name).getParent());
    Files.writeString(server.resolve(name), text);
  }
}
