package dev.tntaim.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.api.internal.EngineApi;
import dev.tntaim.engine.Column;
import dev.tntaim.engine.ColumnSource;
import dev.tntaim.engine.EngineFixture;
import dev.tntaim.engine.FlatWorld;
import dev.tntaim.engine.Landscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TntAimApiTest extends EngineFixture {
  private static final CannonScene SHAFT = CannonScene.of("shaft");

  private EngineApi installed;
  private TntAimApi api;

  @BeforeEach
  void install() {
    installed =
        EngineApi.install(
            () -> engine,
            name -> Optional.of(world.fresh()).filter(terrain -> name.equals("world")));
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

  @Test
  void theManualShowsThatVeryExample() throws IOException {
    Path root = Path.of(System.getProperty("tntaim.root"));
    String source =
        Files.readString(
            root.resolve("java-shim/plugin/src/test/java/dev/tntaim/api/RangeFinder.java"));
    String method = source.substring(source.indexOf("  static "), source.lastIndexOf('}'));
    assertTrue(
        Files.readString(root.resolve("docs/java-api.md"))
            .contains(method.stripTrailing().stripIndent()));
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
            () -> engine, name -> Optional.of(Landscape.fresh(FlatWorld.INFO, stalled)))) {
      CompletableFuture<Shot> shot = slow.predict("world", SHAFT, Map.of());
      asked.join();
      shot.cancel(false);
      assertThrows(CancellationException.class, () -> never.get(20, TimeUnit.SECONDS));
    }
  }
}
