package dev.tntaim.operation;

import com.google.gson.reflect.TypeToken;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Scanned;
import dev.tntaim.cannon.Setting;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.Request;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Editing, firing, learning and the other work of commands. What {@link Engine} says holds here
 * too.
 */
public record Operations(Engine engine) {
  private static final Type MISTAKES = new TypeToken<List<Plan.Mistake>>() {}.getType();
  private static final Type SPAWNS = new TypeToken<List<PlannedSpawn>>() {}.getType();

  /**
   * Reads a place, on the calling thread.
   *
   * @param feet what "~" is measured from; null for the console
   */
  public Place readPlace(String text, @Nullable Vec3 feet) {
    return engine.answerNow(
        new Request("read_place").with("text", text).with("feet", feet), Place.class);
  }

  /**
   * Reads another tool's file.
   *
   * @param choices "tick_unit" ("game" or "redstone") for a ratio; "cannon" to pick one of a list;
   *     "pearl_at", a typed place, to move a pearl cannon
   * @param feet what "~" is measured from; null for the console
   */
  public Job<Imported> importCannon(
      byte[] file, WorldInfo world, Map<String, String> choices, @Nullable Vec3 feet) {
    Request request = new Request("import").file(file).with("world", world).with("feet", feet);
    return offline(request.with("choices", Map.copyOf(choices)), Imported.class);
  }

  /** Stands a cannon just before a player's feet, turned toward the target. */
  public Job<Cannon> placeBefore(Cannon cannon, Vec3 feet, Vec3 target) {
    return offline(
        new Request("place", cannon).with("feet", feet).with("toward", target), Cannon.class);
  }

  /**
   * Turns dials, and checks the setting.
   *
   * @param typed pairs such as "charge.count 16 shot.tick=20rt", which change {@code setting}
   */
  public Job<Setting> set(Cannon cannon, Map<String, String> setting, String typed) {
    return offline(new Request("set", cannon).setting(setting).with("typed", typed), Setting.class);
  }

  /** Its dials are renamed with it. */
  public Job<Cannon> renameGroup(Cannon cannon, String group, String name) {
    return offline(
        new Request("rename", cannon).with("group", group).with("name", name), Cannon.class);
  }

  /** Changes a dial's range; "GROUP.count" or "GROUP.tick" becomes a dial if it was fixed. */
  public Job<Cannon> setRange(Cannon cannon, String dial, int min, int max, int step) {
    Request request = new Request("range", cannon).with("dial", dial);
    return offline(request.with("min", min).with("max", max).with("step", step), Cannon.class);
  }

  /** Offers just the sums of these switches on a count dial; none offers every count again. */
  public Job<Cannon> setSwitches(Cannon cannon, String dial, List<Integer> switches) {
    Request request = new Request("switches", cannon).with("dial", dial);
    return offline(request.with("switches", List.copyOf(switches)), Cannon.class);
  }

  /** Adds a block to a machine's dial, which may be new, or to its "payload". */
  public Job<Cannon> addToDial(Cannon machine, String dial, Cell cell) {
    return offline(
        new Request("add_to_dial", machine).with("dial", dial).with("cell", cell), Cannon.class);
  }

  /** The reverse. Without a cell, the whole dial goes. */
  public Job<Cannon> removeFromDial(Cannon machine, String dial, @Nullable Cell cell) {
    return offline(
        new Request("remove_from_dial", machine).with("dial", dial).with("cell", cell),
        Cannon.class);
  }

  /**
   * Follows the wiring from a button or lever.
   *
   * @param mostCells a larger build, air included, is refused
   */
  public Job<Build.Extent> findBuild(
      TerrainSource terrain, Cell input, int mostCells, Options options) {
    return engine.submit(
        terrain, onBuild("find_build", input, mostCells, options), Build.Extent.class);
  }

  /** Finds the payload and the dials of a build, in that copy alone. */
  public Job<Scanned> scan(
      WorldInfo world, Build.Copy copy, Cell input, int mostCells, Options options) {
    ColumnSource copied =
        asked ->
            CompletableFuture.completedFuture(
                copy.columns().stream().filter(column -> asked.contains(column.chunk())).toList());
    Request request = onBuild("scan", input, mostCells, options).with("readings", copy.readings());
    return engine.submit(TerrainSource.fresh(world, copied), request, Scanned.class);
  }

  /**
   * Uses a button or lever of a build, for a server that has no redstone of its own.
   *
   * @param seed draws the priming kicks
   */
  public Job<Build.Run> press(
      TerrainSource terrain,
      List<BlockReading> readings,
      Cell input,
      int mostCells,
      long seed,
      Options options) {
    Request request = onBuild("press", input, mostCells, options).with("seed", seed);
    return engine.submit(terrain, request.with("readings", readings), Build.Run.class);
  }

  /** How a machine's repeaters, levers and dispensers must stand for a setting. */
  public Job<Checklist> checklist(
      TerrainSource terrain, Cannon machine, Map<String, String> setting, Options options) {
    return engine.submit(
        terrain,
        new Request("controls", machine).setting(setting).options(options),
        Checklist.class);
  }

  /**
   * Where a cannon must stand to hit a target.
   *
   * @param from the nearer to this spot the better
   */
  public Job<Sites> sites(
      TerrainSource terrain, Cannon cannon, Target target, @Nullable Vec3 from, Options options) {
    Request request = new Request("site", cannon).with("target", target).with("from", from);
    return engine.submit(terrain, request.options(options), Sites.class);
  }

  /** The blocks of a cannon with this setting. */
  public Job<Plan> plan(
      TerrainSource terrain, Cannon cannon, Map<String, String> setting, Options options) {
    return engine.submit(
        terrain, new Request("plan", cannon).setting(setting).options(options), Plan.class);
  }

  /** Where the terrain differs from that plan, lowest first. */
  public Job<List<Plan.Mistake>> mistakes(
      TerrainSource terrain, Cannon cannon, Map<String, String> setting, Options options) {
    return engine.submit(
        terrain, new Request("mistakes", cannon).setting(setting).options(options), MISTAKES);
  }

  /** Solves, and draws the best shot as an SVG: side and top view, with the terrain. */
  public Job<String> picture(TerrainSource terrain, Cannon cannon, Target target, Options options) {
    Request request = new Request("picture", cannon).with("target", target);
    return engine.submit(terrain, request.options(options), String.class);
  }

  /**
   * The entities of one real shot, in the order to spawn them. A cannon with pinned or held groups
   * is refused, since spawning cannot hold an entity in place.
   *
   * @param seed draws the priming kicks
   */
  public Job<List<PlannedSpawn>> fire(Cannon cannon, Map<String, String> setting, long seed) {
    return offline(new Request("fire", cannon).setting(setting).with("seed", seed), SPAWNS);
  }

  /** Likewise, but it also gives the shot of a cannon that is not built in this terrain. */
  public Job<FiringPlan> fire(
      TerrainSource terrain,
      Cannon cannon,
      Map<String, String> setting,
      long seed,
      Options options) {
    Request request = new Request("fire_in_world", cannon).setting(setting).with("seed", seed);
    return engine.submit(terrain, request.options(options), FiringPlan.class);
  }

  /** The velocity of freshly lit TNT, for a uniform draw in [0, 1). */
  public Job<Vec3> primingVelocity(double draw) {
    return offline(new Request("kick").with("draw", draw), Vec3.class);
  }

  /**
   * Where entities will go from now on, with the pushes between them.
   *
   * @param entities in the order in which they tick
   */
  public Job<Live> live(TerrainSource terrain, List<EntitySample> entities, Options options) {
    return engine.submit(terrain, about("live", entities).options(options), Live.class);
  }

  /**
   * The states of entities in each of the next ticks.
   *
   * @param entities in the order in which they tick
   * @param modded multipliers by name, normally none: "gravity", "drag" and "blast_power"
   */
  public Job<Step> step(
      TerrainSource terrain, List<EntitySample> entities, int ticks, Map<String, Double> modded) {
    Request request = about("step", entities).with("ticks", ticks);
    return engine.submit(terrain, request.with("modded", Map.copyOf(modded)), Step.class);
  }

  /** An empty recording, to add frames to. */
  public Recording record(WorldInfo world, ColumnSource source) {
    return new Recording(this, engine.keepTerrain(world, source));
  }

  /**
   * Works out a cannon from one recorded shot.
   *
   * @param builder where the player stands: of several cannons that fired, the nearest is meant
   * @param earlier the cannon of that name, if there is one. A second shot of the same cannon keeps
   *     its names and dials, widens what has been observed, and can unlock its tick dials
   */
  public Job<Lesson> learn(
      Recording recording, Vec3 builder, @Nullable Cannon earlier, Options options) {
    Request request = new Request("learn", earlier).with("builder", builder);
    return of(recording, request, options, Lesson.class);
  }

  /** Replays what was recorded, and finds where the engine first differs from it. */
  public Job<Trace> trace(Recording recording, Options options) {
    return of(recording, new Request("trace"), options, Trace.class);
  }

  /** Compares the shot fired nearest to {@code builder} with the setting advised for a target. */
  public Job<AdviceCheck> checkAdvice(
      Recording recording,
      Vec3 builder,
      Cannon cannon,
      Map<String, String> setting,
      Target target,
      Options options) {
    Request request = new Request("advice", cannon).setting(setting).with("target", target);
    return of(recording, request.with("builder", builder), options, AdviceCheck.class);
  }

  /**
   * Harmless shots near a player: bursts far above the build limit, and TNT thrown against the
   * ground that must be removed unexploded. Record just those entities, then {@link #judge}.
   */
  public Job<List<PlannedSpawn>> planSelfTest(TerrainSource terrain, Vec3 feet) {
    return engine.submit(terrain, new Request("plan_selftest").with("feet", feet), SPAWNS);
  }

  /** Compares recorded flights with the engine, bit for bit. */
  public Job<Verdict> judge(Recording recording, Options options) {
    return of(recording, new Request("judge"), options, Verdict.class);
  }

  private <T> Job<T> of(Recording recording, Request request, Options options, Type answer) {
    return engine.submit(
        recording.terrain(), Samples.addTo(request, recording.frames()).options(options), answer);
  }

  private <T> Job<T> offline(Request request, Type answer) {
    return engine.submit(TerrainSource.offline(), request, answer);
  }

  private static Request onBuild(String operation, Cell input, int mostCells, Options options) {
    return new Request(operation)
        .with("input", input)
        .with("most_cells", mostCells)
        .options(options);
  }

  private static Request about(String operation, List<EntitySample> entities) {
    return Samples.addTo(new Request(operation), List.of(new Frame(0, entities)));
  }
}
