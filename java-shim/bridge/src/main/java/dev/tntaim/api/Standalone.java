package dev.tntaim.api;

import dev.tntaim.api.internal.EngineApi;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.EngineException;
import dev.tntaim.engine.TerrainSource;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * An engine for a program that is no server. A cannon stands in its own scene, whose game, ground
 * and blocks count. Futures behave as those of {@link TntAimApi} do.
 */
public final class Standalone implements AutoCloseable {
  private final Engine engine;
  private final TntAimApi api;

  private Standalone(Engine engine) {
    this.engine = engine;
    api = new EngineApi(() -> engine, name -> Optional.of(TerrainSource::offline));
  }

  /**
   * Loads the native library, and starts threads on half of the processors.
   *
   * @param folder the library is unpacked below it, or else in the temp folder
   * @throws TntAimException if the library cannot load; its message says why and what to do
   */
  public static Standalone open(Path folder) {
    try {
      return new Standalone(Engine.open(folder, 0));
    } catch (EngineException failure) {
      throw EngineApi.translated(failure);
    }
  }

  /** Every call, with typed settings. */
  public Calculator calculator() {
    return api.in("");
  }

  /** As {@link TntAimApi#predict(String, CannonScene, Map)}. */
  public CompletableFuture<Shot> predict(
      CannonScene cannon, Map<String, String> setting, ShotOptions options) {
    return api.predict("", cannon, setting, options);
  }

  /** As {@link TntAimApi#solve(String, CannonScene, Point, double)}. */
  public CompletableFuture<Solutions> solve(
      CannonScene cannon, Point target, double tolerance, ShotOptions options) {
    return api.solve("", cannon, target, tolerance, options);
  }

  /** Fails every unfinished future, and frees the threads and the memory. */
  @Override
  public void close() {
    engine.close();
  }
}
