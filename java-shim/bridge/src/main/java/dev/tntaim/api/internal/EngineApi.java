package dev.tntaim.api.internal;

import dev.tntaim.api.CannonScene;
import dev.tntaim.api.Notice;
import dev.tntaim.api.Point;
import dev.tntaim.api.Shot;
import dev.tntaim.api.ShotOptions;
import dev.tntaim.api.Solutions;
import dev.tntaim.api.TntAimApi;
import dev.tntaim.api.TntAimException;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Placement;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.EngineException;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Facing;
import dev.tntaim.world.Vec3;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The API, by way of an engine. */
public final class EngineApi implements TntAimApi, AutoCloseable {
  private static final AtomicReference<@Nullable EngineApi> INSTALLED = new AtomicReference<>();

  private final Supplier<Engine> engine;
  private final Function<String, Optional<TerrainSource>> worlds;

  /** As {@link #install}, but offered to nobody. */
  public EngineApi(Supplier<Engine> engine, Function<String, Optional<TerrainSource>> worlds) {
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
      Supplier<Engine> engine, Function<String, Optional<TerrainSource>> worlds) {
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
    Options options = Options.DEFAULT.withIntact(wanted.intact());
    Map<String, String> typed = Map.copyOf(setting);
    return run(
        world,
        cannon,
        (terrain, placed) -> engine.get().predict(terrain, placed, typed, options),
        Results::shot);
  }

  @Override
  public CompletableFuture<Solutions> solve(
      String world, CannonScene cannon, Point target, double tolerance) {
    return solve(world, cannon, target, tolerance, ShotOptions.DEFAULT);
  }

  @Override
  public CompletableFuture<Solutions> solve(
      String world, CannonScene cannon, Point target, double tolerance, ShotOptions wanted) {
    Target aimedAt = Target.at(new Vec3(target.x(), target.y(), target.z()));
    Options options = Options.DEFAULT.withTolerance(tolerance).withIntact(wanted.intact());
    return run(
        world,
        cannon,
        (terrain, placed) -> engine.get().solve(terrain, placed, aimedAt, options),
        Results::solutions);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Every outcome is passed on to the result.
  private <A, R> CompletableFuture<R> run(
      String world,
      CannonScene cannon,
      BiFunction<TerrainSource, Cannon, Job<A>> work,
      Function<A, R> convert) {
    CompletableFuture<R> result = new CompletableFuture<>();
    CompletableFuture.completedFuture(world)
        .thenApply(name -> worlds.apply(name).orElseThrow(() -> noSuchWorld(name)))
        .thenCompose(
            terrain ->
                placed(cannon)
                    .thenCompose(
                        placed -> {
                          Job<A> job = work.apply(terrain, placed);
                          result.whenComplete((value, failure) -> job.cancel(false));
                          return job;
                        }))
        .thenApply(convert)
        // What another plugin chains to the result must not hold up the engine's own thread.
        .whenCompleteAsync(
            (value, failure) -> {
              if (failure == null) {
                result.complete(value);
              } else {
                result.completeExceptionally(translated(failure));
              }
            });
    return result;
  }

  private CompletableFuture<Cannon> placed(CannonScene cannon) {
    Engine current = engine.get();
    String source = cannon.source();
    CompletableFuture<Cannon> read =
        source.contains("{")
            ? current.read(source)
            : CompletableFuture.completedFuture(
                current.bundled(source).orElseThrow(() -> noSuchCannon(source, current)));
    CannonScene.Stand stand = cannon.stand();
    if (stand == null) {
      return read;
    }
    Cell origin = new Cell(stand.x(), stand.y(), stand.z());
    Placement placement =
        new Placement(origin, Facing.valueOf(stand.facing().name()), stand.mirror());
    return read.thenCompose(unplaced -> current.place(unplaced, placement));
  }

  private static TntAimException noSuchCannon(String name, Engine engine) {
    String names = String.join(", ", engine.bundledNames());
    String message = "No cannon named \"" + name + "\" is bundled. Choose one of: " + names + ".";
    return new TntAimException(
        new Notice("no_such_cannon", message, Map.of("name", name, "names", names)));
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
    Notice notice =
        failure instanceof EngineException refused
            ? Results.notice(refused.diagnostic())
            : new Notice("internal_error", "tntaim failed: " + failure, Map.of());
    TntAimException translated = new TntAimException(notice);
    translated.initCause(failure);
    return translated;
  }
}
