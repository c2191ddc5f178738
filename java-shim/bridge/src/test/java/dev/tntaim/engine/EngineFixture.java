package dev.tntaim.engine;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tntaim.cannon.Cannon;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An engine for each test, with the bundled first cannon at the origin. */
@Timeout(300)
public abstract class EngineFixture {
  /** Far from any deadline, however busy the machine. */
  static final Options PATIENT = Options.DEFAULT.withDeadline(Duration.ofMinutes(5)).withShots(50);

  protected final FlatWorld world = new FlatWorld();
  protected Engine engine;
  protected Cannon shaft;

  @TempDir protected Path folder;

  @BeforeEach
  protected void openEngine() {
    engine = Engine.open(folder, 2);
    shaft = bundled("shaft");
  }

  @AfterEach
  protected void closeEngine() {
    engine.close();
  }

  Cannon bundled(String name) {
    return engine.bundled(name).orElseThrow();
  }

  /** Takes hours unless it is stopped. */
  Job<Object> endless(TerrainSource terrain, Options options) {
    Cannon huge =
        engine
            .read(
                shaft
                    .scene()
                    .replaceFirst("\"count\": \\{[^}]*}", "\"count\": 2000")
                    .replace("\"payload\"", "\"count\": 200, \"payload\""))
            .join();
    Request spread = new Request("spread", huge).setting(Map.of());
    return engine.submit(terrain, spread.options(options.withShots(100_000)), Object.class);
  }

  static EngineException failure(CompletableFuture<?> job) {
    Throwable cause = assertThrows(CompletionException.class, job::join).getCause();
    return assertInstanceOf(EngineException.class, cause);
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(5);
    }
  }
}
