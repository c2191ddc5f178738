package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.tntaim.engine.Usage;
import dev.tntaim.host.Spawn;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.Cell;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest extends RunningPlugin {
  private static Set<String> threads() {
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getName)
        .filter(name -> name.startsWith("tntaim"))
        .collect(Collectors.toSet());
  }

  private Usage usage() {
    return plugin.engine().orElseThrow().usage();
  }

  /** Starts a solve of many minutes, and returns once the engine is at it. */
  private void beginEndlessSolve() throws IOException {
    Path root = Path.of(System.getProperty("tntaim.root"));
    write("cannons/shared/slow.json", Files.readString(root.resolve("tests/e2e/slow-cannon.json")));
    ask("use slow");
    plugin.execute(player, "aim 100 64 0");
    host.until(
        () -> player.seesProgress && usage().jobs() == 1, () -> "Not solving: " + player.chat);
  }

  private void assertEngineEmpties() {
    host.until(
        () ->
            usage().jobs() + usage().terrains() + usage().terrainBytes() == 0
                && !player.seesProgress,
        () -> usage().toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"clear", "reload", "use shaft"})
  void aCommandInMidSolveEndsIt(String command) throws IOException {
    int threads = usage().threads();
    beginEndlessSolve();
    assertFalse(ask(command).contains("Target"));
    assertEngineEmpties();
    assertEquals(threads, usage().threads());
  }

  @Test
  void aDisconnectInMidSolveEndsIt() throws IOException {
    beginEndlessSolve();
    plugin.playerLeft(player.id());
    assertEngineEmpties();
    assertEquals(List.of(), List.copyOf(player.chat));
  }

  @Test
  void aWorldUnloadInMidSolveEndsIt() throws IOException {
    beginEndlessSolve();
    plugin.worldUnloaded(host.world);
    assertSays(next(player), "was unloaded");
    assertEngineEmpties();
  }

  @Test
  void aShutdownInMidSolveLeavesNoThreadOrEngine() throws IOException {
    Usage before = usage();
    beginEndlessSolve();
    plugin.close();
    assertEquals(Set.of(), threads());
    plugin = TntAim.start(host);
    assertEquals(before, usage());
  }

  @Test
  void aNewNumberOfThreadsReplacesTheEngineInMidSolve() throws IOException {
    Usage before = usage();
    beginEndlessSolve();
    configure("engine: {threads: 7}");
    assertEquals(before.engines(), usage().engines());
    assertNotEquals(before.threads(), usage().threads());
    assertEngineEmpties();
    assertSays(ask("use shaft"), "stands at");
  }

  @Test
  void aCancelledRequestGivesUpItsTurnsToCopy() {
    host.world.stalling = true;
    plugin.execute(player, "aim 100 64 0");
    host.until(() -> !host.world.stalled.isEmpty(), () -> "Nothing was asked for");
    ask("clear");
    host.until(
        () -> host.world.stalled.stream().allMatch(CompletableFuture::isCancelled), () -> "Kept");
    assertEngineEmpties();
  }

  @Test
  void followLiveAndLearnLetGoOfTheirTerrain() {
    player.lookAt(new Cell(60, 63, 0));
    ask("learn gun");
    ask("live");
    ask("aim follow");
    host.world.spawn(new Spawn(EntityKind.TNT, new Vec3(3, 70, 3), null, 80));
    host.until(() -> usage().terrains() >= 2, () -> usage().toString());
    plugin.playerLeft(player.id());
    assertEngineEmpties();
  }

  @Test
  void aFaultyConfigKeepsThePluginOffUntilItIsMended() throws IOException {
    plugin.close();
    write("config.yml", "disabled-world: [world]");
    plugin = TntAim.start(host);
    assertSays(host.logged.getFirst(), "warn: ", "disabled-worlds", "/tntaim reload");
    assertSays(ask("predict"), "tntaim is off");
    configure("");
    write("config.yml", "language: xx");
    assertSays(ask("reload"), "the old settings stay");
    assertSays(ask("predict"), "bursts at");
  }
}
