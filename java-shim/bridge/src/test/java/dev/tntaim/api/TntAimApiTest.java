package dev.tntaim.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.api.internal.ApiWorld;
import dev.tntaim.api.internal.EngineApi;
import dev.tntaim.engine.EngineFixture;
import dev.tntaim.engine.FlatWorld;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.world.Column;
import dev.tntaim.world.ColumnSource;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TntAimApiTest extends EngineFixture {
  private static final CannonScene SHAFT = CannonScene.of("shaft");

  private EngineApi installed;
  private TntAimApi api;

  @BeforeEach
  void install() {
    installed =
        EngineApi.install(
            () -> engine,
            name -> Optional.<ApiWorld>of(world::fresh).filter(terrain -> name.equals("world")));
    api = TntAimApi.get().orElseThrow();
  }

  @AfterEach
  void uninstall() {
    installed.close();
    assertEquals(Optional.empty(), TntAimApi.get());
  }

  private static String codeOf(CompletableFuture<?> future) {
    Throwable cause = assertThrows(CompletionException.class, future::join).getCause();
    return assertInstanceOf(TntAimException.class, cause).notice().code();
  }

  @Test
  void theExampleAdvises() {
    String advice = RangeFinder.advise(api, "world", new Point(0.5, 64, 60)).join();
    assertTrue(advice.matches("\\{charge.count=\\d+, shot.tick=\\d+} hits (100|9\\d)%"), advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"RangeFinder", "PlainProgram", "CheapShot"})
  void theManualShowsThatVeryExample(String example) throws IOException {
    Path root = Path.of(System.getProperty("tntaim.root"));
    String source =
        Files.readString(
            root.resolve("java-shim/bridge/src/test/java/dev/tntaim/api/" + example + ".java"));
    String method = source.substring(source.indexOf("  static "), source.lastIndexOf('}'));
    assertTrue(
        Files.readString(root.resolve("docs/library.md"))
            .contains(method.stripTrailing().stripIndent()));
  }

  @Test
  void aPlainProgramNeedsNoServerAndGetsTheSameAnswer() {
    installed.close();
    Solutions.Solution best =
        api.solve("world", SHAFT, new Point(120, 64, 0.5), 2).join().best().getFirst();
    assertEquals(best.setting(), PlainProgram.advise(folder));
  }

  /** The charge bursts on the ground under the payload, which then falls for a while. */
  @Test
  void intactLeavesNoCraterToFallInto() {
    CannonScene drop =
        CannonScene.of(
            """
            {"format": 1, "game": "1.21.11", "groups": [
              {"name": "drill", "position": [8.5, 64, 8.5], "velocity": [0, 0, 0], "fuse": 1},
              {"name": "shot", "payload": true, "position": [8.5, 66, 8.5], "velocity": [0, 0, 0], "tick": 5}]}
            """);
    ShotOptions intact = ShotOptions.DEFAULT.withIntact(true);
    assertEquals(63, api.predict("world", drop, Map.of()).join().flights().getFirst().end().y());
    assertEquals(
        64, api.predict("world", drop, Map.of(), intact).join().flights().getFirst().end().y());
    assertEquals(
        0,
        api.solve("world", drop, new Point(8.5, 64, 8.5), 2, intact)
            .join()
            .best()
            .getFirst()
            .miss());
  }

  /** Compiled against the released API, and against today's; both then run against today's. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aProgramWrittenForTheFirstReleaseStillWorks(boolean againstReleased) throws Exception {
    Path released = Path.of(System.getProperty("tntaim.root"), "tests", "released", "java");
    Path classes = folder.resolve("classes");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    try (Stream<Path> files =
        Files.walk(againstReleased ? released : released.resolve("Gunner.java"))) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
    }
    assertEquals(
        0,
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.out, System.err, arguments.toArray(String[]::new)));
    // A loader asks its parent first, so the program meets today's API and not the copy beside it.
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      assertEquals(TntAimApi.class, loader.loadClass(TntAimApi.class.getName()));
      assertEquals(
          List.of(
              "reachable: 5 solutions",
              "predicted as solved: shot explode",
              "too_far",
              "no_such_cannon shaf",
              "unknown_dial"),
          loader.loadClass("Gunner").getMethod("run", String.class).invoke(null, "world"));
    }
  }

  @Test
  void aSolutionCanBePredicted() {
    CannonScene text = CannonScene.of(shaft.scene());
    Solutions.Solution best =
        api.solve("world", text, new Point(60, 64, 0.5), 2).join().best().getFirst();
    Shot.Flight flight = api.predict("world", SHAFT, best.setting()).join().flights().getFirst();
    assertEquals(best.end(), flight.end());
    assertEquals(flight.end(), flight.dots().getLast());
    assertEquals("explode", flight.event());
    assertEquals(80 + Integer.parseInt(best.setting().get("shot.tick")), flight.tick());
  }

  @Test
  void failuresCarryACode() {
    assertEquals("no_such_world", codeOf(api.predict("moon", SHAFT, Map.of())));
    assertEquals("no_such_cannon", codeOf(api.predict("world", CannonScene.of("shaf"), Map.of())));
    engine.close();
    assertEquals("engine_closed", codeOf(api.predict("world", SHAFT, Map.of())));
  }

  @Test
  void cancellingReachesTheCopyOfTerrain() {
    CompletableFuture<List<Column>> never = new CompletableFuture<>();
    CompletableFuture<Void> asked = new CompletableFuture<>();
    ColumnSource stalled =
        chunks -> {
          asked.complete(null);
          return never;
        };
    try (EngineApi slow =
        EngineApi.install(
            () -> engine,
            name -> Optional.of(() -> TerrainSource.fresh(FlatWorld.INFO, stalled)))) {
      CompletableFuture<Shot> shot = slow.predict("world", SHAFT, Map.of());
      asked.join();
      shot.cancel(false);
      assertThrows(CancellationException.class, () -> never.get(20, TimeUnit.SECONDS));
    }
  }
}
