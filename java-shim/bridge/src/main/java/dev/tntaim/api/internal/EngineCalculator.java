package dev.tntaim.api.internal;

import dev.tntaim.api.AimOptions;
import dev.tntaim.api.BlastDamage;
import dev.tntaim.api.BlockPoint;
import dev.tntaim.api.BuildPlan;
import dev.tntaim.api.Calculator;
import dev.tntaim.api.CannonDesign;
import dev.tntaim.api.CannonInfo;
import dev.tntaim.api.CannonScene;
import dev.tntaim.api.CannonSites;
import dev.tntaim.api.DialValues;
import dev.tntaim.api.Notice;
import dev.tntaim.api.Point;
import dev.tntaim.api.SettingTable;
import dev.tntaim.api.Shot;
import dev.tntaim.api.ShotOptions;
import dev.tntaim.api.ShotSpread;
import dev.tntaim.api.Solutions;
import dev.tntaim.api.TntAimException;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Criteria;
import dev.tntaim.cannon.Design;
import dev.tntaim.cannon.Placement;
import dev.tntaim.cannon.RangeTable;
import dev.tntaim.cannon.Scanned;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.Request;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Facing;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The calls, by way of an engine. Both suppliers are asked anew for each call. */
record EngineCalculator(Supplier<Engine> engine, Supplier<ApiWorld> world) implements Calculator {
  static Options under(ShotOptions shot, Options options) {
    return options.withIntact(shot.intact()).withPhysics(shot.physics());
  }

  @Override
  public CompletableFuture<CannonInfo> describe(CannonScene cannon) {
    return run(
        cannon, (terrain, placed) -> CompletableFuture.completedFuture(placed), Builds::cannon);
  }

  @Override
  public CompletableFuture<Shot> predict(CannonScene cannon, DialValues dials, ShotOptions shot) {
    Options options = under(shot, Options.DEFAULT);
    return run(
        cannon,
        (terrain, placed) -> engine.get().predict(terrain, placed, dials.asTyped(), options),
        Results::shot);
  }

  @Override
  public CompletableFuture<Solutions> solve(CannonScene cannon, Point target, AimOptions options) {
    AimWishes wishes = (AimWishes) options;
    Target aimedAt = wishes.target(target);
    return run(
        cannon,
        (terrain, placed) -> engine.get().solve(terrain, placed, aimedAt, wishes.options()),
        Results::solutions);
  }

  @Override
  public CompletableFuture<List<Solutions>> solveEach(
      CannonScene cannon, List<Point> targets, AimOptions options) {
    AimWishes wishes = (AimWishes) options;
    List<Target> aimedAt = targets.stream().map(wishes::target).toList();
    return run(
        cannon,
        (terrain, placed) -> engine.get().solveEach(terrain, placed, aimedAt, wishes.options()),
        aims -> aims.stream().map(Results::solutions).toList());
  }

  @Override
  public CompletableFuture<ShotSpread> spread(
      CannonScene cannon,
      DialValues dials,
      @Nullable Point target,
      double radius,
      int shots,
      ShotOptions shot) {
    Options options = under(shot, Options.DEFAULT).withTolerance(radius).withShots(shots);
    Target centre = target == null ? null : Target.at(Places.vector(target));
    return run(
        cannon,
        (terrain, placed) -> engine.get().spread(terrain, placed, dials.asTyped(), centre, options),
        Results::spread);
  }

  @Override
  public CompletableFuture<SettingTable> table(
      CannonScene cannon, DialValues held, ShotOptions shot) {
    Options options = under(shot, Options.DEFAULT);
    return run(
        cannon,
        (terrain, placed) -> {
          Request request = new Request("table", placed).setting(held.asTyped()).options(options);
          return engine.get().<RangeTable>submit(terrain, request, RangeTable.class);
        },
        Results::table);
  }

  @Override
  public CompletableFuture<BlastDamage> blast(
      CannonScene cannon, DialValues dials, ShotOptions shot) {
    Options options = under(shot, Options.DEFAULT);
    return run(
        cannon,
        (terrain, placed) -> engine.get().damage(terrain, placed, dials.asTyped(), options),
        Results::damage);
  }

  @Override
  public CompletableFuture<BlastDamage> blast(Point feet, float power) {
    return run(
        terrain -> engine.get().blast(terrain, Places.vector(feet), power, Options.DEFAULT),
        Results::blast);
  }

  @Override
  public CompletableFuture<CannonInfo> scan(BlockPoint input) {
    return Steps.run(steps -> world.get().scan(Places.cell(input), steps), Builds::scanned);
  }

  @Override
  public CompletableFuture<CannonInfo> scan(
      byte[] schematic, BlockPoint corner, @Nullable BlockPoint input) {
    Request request =
        new Request("scan_file")
            .file(schematic)
            .with("corner", Places.cell(corner))
            .with("input", input == null ? null : Places.cell(input));
    return run(
        terrain -> engine.get().<Scanned>submit(terrain, request, Scanned.class), Builds::scanned);
  }

  @Override
  public CompletableFuture<CannonDesign> design(Point target, CannonDesign.Wishes wishes) {
    Options options =
        Options.DEFAULT
            .withTolerance(wishes.tolerance())
            .withCriteria(Criteria.NONE.withMaxTnt(wishes.maxTnt()));
    Point from = wishes.from();
    Request request =
        Engine.designing(Places.vector(target), from == null ? null : Places.vector(from), options)
            .with("game", wishes.game());
    return run(
        terrain -> engine.get().<Design>submit(terrain, request, Design.class), Builds::design);
  }

  @Override
  public CompletableFuture<CannonSites> sites(
      CannonScene cannon, Point target, @Nullable Point near, double tolerance, ShotOptions shot) {
    Options options = under(shot, Options.DEFAULT).withTolerance(tolerance);
    return ask(
        cannon,
        placed ->
            new Request("site", placed)
                .with("target", Target.at(Places.vector(target)))
                .with("from", near == null ? null : Places.vector(near))
                .options(options),
        Plans.Sites.class);
  }

  @Override
  public CompletableFuture<BuildPlan> plan(CannonScene cannon, DialValues dials) {
    return ask(
        cannon, placed -> new Request("plan", placed).setting(dials.asTyped()), Plans.Plan.class);
  }

  @Override
  public CompletableFuture<BuildPlan.Schematic> export(
      CannonScene cannon, DialValues dials, String fileName) {
    return ask(
        cannon,
        placed -> new Request("export", placed).setting(dials.asTyped()).with("name", fileName),
        Plans.Exported.class);
  }

  private <R> CompletableFuture<R> ask(
      CannonScene cannon, Function<Cannon, Request> request, Class<? extends R> answer) {
    return run(
        cannon,
        (terrain, placed) -> engine.get().<R>submit(terrain, request.apply(placed), answer),
        Function.identity());
  }

  private <A, R> CompletableFuture<R> run(
      Function<TerrainSource, CompletableFuture<A>> work, Function<A, R> convert) {
    return Steps.run(steps -> steps.add(work.apply(world.get().terrain())), convert);
  }

  private <A, R> CompletableFuture<R> run(
      CannonScene cannon,
      BiFunction<TerrainSource, Cannon, CompletableFuture<A>> work,
      Function<A, R> convert) {
    return Steps.run(
        steps -> {
          TerrainSource terrain = world.get().terrain();
          return placed(cannon).thenCompose(placed -> steps.add(work.apply(terrain, placed)));
        },
        convert);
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
}
