package dev.tntaim.operation;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.EngineException;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.testing.FakeHost;
import dev.tntaim.testing.FakeWorld;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An engine for each test, with the bundled first cannon at the origin. */
@Timeout(300)
abstract class OperationsFixture {
  /** Far from any deadline, however busy the machine. */
  static final Options PATIENT = Options.DEFAULT.withDeadline(Duration.ofMinutes(5)).withShots(50);

  @TempDir Path folder;
  FakeWorld world;
  TerrainSource terrain;
  Engine engine;
  Operations operations;
  Cannon shaft;

  @BeforeEach
  void openEngine() {
    world = new FakeHost(folder).world;
    terrain = TerrainSource.fresh(world.info(), world.terrain());
    engine = Engine.open(folder, 2);
    operations = new Operations(engine);
    shaft = engine.bundled("shaft").orElseThrow();
  }

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  static EngineException failure(CompletableFuture<?> job) {
    Throwable cause = assertThrows(CompletionException.class, job::join).getCause();
    return assertInstanceOf(EngineException.class, cause);
  }
}
