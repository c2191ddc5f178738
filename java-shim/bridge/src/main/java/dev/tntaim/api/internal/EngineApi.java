package dev.tntaim.api.internal;

import dev.tntaim.api.AimOptions;
import dev.tntaim.api.Calculator;
import dev.tntaim.api.CannonScene;
import dev.tntaim.api.DialValues;
import dev.tntaim.api.Notice;
import dev.tntaim.api.Point;
import dev.tntaim.api.Shot;
import dev.tntaim.api.ShotOptions;
import dev.tntaim.api.Solutions;
import dev.tntaim.api.TntAimApi;
import dev.tntaim.api.TntAimException;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.EngineException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The API, by way of an engine. */
public final class EngineApi implements TntAimApi, AutoCloseable {
  private static final AtomicReference<@Nullable EngineApi> INSTALLED = new AtomicReference<>();

  private final Supplier<Engine> engine;
  private final Function<String, Optional<ApiWorld>> worlds;

  /** As {@link #install}, but offered to nobody. */
  public EngineApi(Supplier<Engine> engine, Function<String, Optional<ApiWorld>> worlds) {
    this.engine = engine;
    this.worlds = worlds;
  }

  /**
   * Offers the API to other plugins, until the result is closed. Both arguments are called on any
   * thread.
   *
   * @param worlds by name; empty for one that does not exist, or in which tntaim is turned off
   */
  public static EngineApi install(
      Supplier<Engine> engine, Function<String, Optional<ApiWorld>> worlds) {
    EngineApi api = new EngineApi(engine, worlds);
    INSTALLED.set(api);
    return api;
  }

  public static Optional<TntAimApi> installed() {
    return Optional.ofNullable(INSTALLED.get());
  }

  @Override
  public void close() {
    INSTALLED.compareAndSet(this, null);
  }

  @Override
  public CompletableFuture<Shot> predict(
      String world, CannonScene cannon, Map<String, String> setting) {
    return predict(world, cannon, setting, ShotOptions.DEFAULT);
  }

  @Override
  public CompletableFuture<Shot> predict(
      String world, CannonScene cannon, Map<String, String> setting, ShotOptions wanted) {
    return in(world).predict(cannon, new DialValues(setting), wanted);
  }

  @Override
  public CompletableFuture<Solutions> solve(
      String world, CannonScene cannon, Point target, double tolerance) {
    return solve(world, cannon, target, tolerance, ShotOptions.DEFAULT);
  }

  @Override
  public CompletableFuture<Solutions> solve(
      String world, CannonScene cannon, Point target, double tolerance, ShotOptions wanted) {
    return in(world)
        .solve(cannon, target, AimOptions.defaults().withTolerance(tolerance).withShot(wanted));
  }

  @Override
  public Calculator in(String world) {
    return new EngineCalculator(
        engine, () -> worlds.apply(world).orElseThrow(() -> noSuchWorld(world)));
  }

  private static TntAimException noSuchWorld(String name) {
    String message =
        "There is no world \"" + name + "\", or tntaim's config.yml turns it off there.";
    return new TntAimException(new Notice("no_such_world", message, Map.of("world", name)));
  }

  public static TntAimException translated(Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return translated(failure.getCause());
    }
    if (failure instanceof TntAimException known) {
      return known;
    }
    if (failure instanceof TimeoutException) {
      return new TntAimException(
          new Notice("timed_out", "The server did not answer in time.", Map.of()));
    }
    Notice notice =
        failure instanceof EngineException refused
            ? Results.notice(refused.diagnostic())
            : new Notice("internal_error", "tntaim failed: " + failure, Map.of());
    TntAimException translated = new TntAimException(notice);
    translated.initCause(failure);
    return translated;
  }
}
