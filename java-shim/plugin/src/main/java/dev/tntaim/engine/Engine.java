package dev.tntaim.engine;

import com.google.gson.reflect.TypeToken;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Predicts, solves and learns, by way of the native library. Every method may be called on any
 * thread and returns at once; see {@link Job}.
 *
 * <p>A setting is given as it is typed, dial name to value; dials left out take their defaults. In
 * a server's terrain a cannon's body overlays the world, its scenery is dropped, and the world's
 * game, server and height take the place of the scene's.
 */
public final class Engine implements AutoCloseable {
  private static final Type SPAWNS = new TypeToken<List<PlannedSpawn>>() {}.getType();

  private final Dispatcher dispatcher;

  private Engine(int threads) {
    dispatcher = new Dispatcher(threads);
  }

  /**
   * Loads the library, if this is the first time, and starts the threads.
   *
   * @param folder the plugin's own; the library is unpacked below it, or else in the temp folder
   * @param threads the most native threads to use; 0 for half of the processors
   * @throws EngineException if the library cannot load; its message says why and what to do
   */
  public static Engine open(Path folder, int threads) {
    NativeLibrary.load(folder);
    int half = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
    return new Engine(threads > 0 ? threads : half);
  }

  /** The example cannons: each name, in alphabetical order, with its scene's text. */
  public Job<Map<String, String>> bundled() {
    return offline(new Request("examples"), new TypeToken<Map<String, String>>() {}.getType());
  }

  /** Checks a scene's text. */
  public Job<Cannon> read(String scene) {
    return offline(new Request("describe").scene(scene), Cannon.class);
  }

  /** Checks a scene file, in whichever encoding it was saved. */
  public Job<Cannon> read(byte[] file) {
    return offline(new Request("describe").file(file), Cannon.class);
  }

  /**
   * Reads another tool's file.
   *
   * @param choices "tick_unit" ("game" or "redstone") for a ratio; "cannon" to pick one of a list
   */
  public Job<Imported> importCannon(byte[] file, WorldInfo world, Map<String, String> choices) {
    Request request = new Request("import").file(file).with("world", world);
    return offline(request.with("choices", Map.copyOf(choices)), Imported.class);
  }

  /** Moves, turns and mirrors a cannon. One that was learned in place is refused. */
  public Job<Cannon> place(Cannon cannon, Placement placement) {
    return offline(about("place", cannon).with("placement", placement), Cannon.class);
  }

  /** Stands a cannon just before a player's feet, turned toward the target. */
  public Job<Cannon> placeBefore(Cannon cannon, Vec3 feet, Vec3 target) {
    return offline(about("place", cannon).with("feet", feet).with("toward", target), Cannon.class);
  }

  /** Checks typed values against the dials. A tick may be given in redstone ticks, as "20rt". */
  public Job<Setting> set(Cannon cannon, Map<String, String> setting) {
    return offline(about("set", cannon).setting(setting), Setting.class);
  }

  /** Its dials are renamed with it. */
  public Job<Cannon> renameGroup(Cannon cannon, String group, String name) {
    return offline(about("rename", cannon).with("group", group).with("name", name), Cannon.class);
  }

  /** Changes a dial's range; "GROUP.count" or "GROUP.tick" becomes a dial if it was fixed. */
  public Job<Cannon> setRange(Cannon cannon, String dial, int min, int max, int step) {
    Request request = about("range", cannon).with("dial", dial);
    return offline(request.with("min", min).with("max", max).with("step", step), Cannon.class);
  }

  /** Offers just the sums of these switches on a count dial; none offers every count again. */
  public Job<Cannon> setSwitches(Cannon cannon, String dial, List<Integer> switches) {
    Request request = about("switches", cannon).with("dial", dial);
    return offline(request.with("switches", List.copyOf(switches)), Cannon.class);
  }

  /** Runs one setting: its arcs, and the blocks that its blasts break. */
  public Job<Prediction> predict(
      Landscape terrain, Cannon cannon, Map<String, String> setting, Options options) {
    return in(
        terrain, about("predict", cannon).setting(setting).options(options), Prediction.class);
  }

  /** Finds the best settings for a target. Repeat it in a {@link KeptTerrain} and it is quick. */
  public Job<Aim> solve(Landscape terrain, Cannon cannon, Target target, Options options) {
    return in(terrain, about("solve", cannon).with("target", target).options(options), Aim.class);
  }

  /** Solves, and draws the best shot as an SVG: side and top view, with the terrain. */
  public Job<String> picture(Landscape terrain, Cannon cannon, Target target, Options options) {
    Request request = about("picture", cannon).with("target", target);
    return in(terrain, request.options(options), String.class);
  }

  /**
   * Fires one setting many times.
   *
   * @param target null to measure from where the shot ends without kicks
   */
  public Job<Spread> spread(
      Landscape terrain,
      Cannon cannon,
      Map<String, String> setting,
      @Nullable Target target,
      Options options) {
    Request request = about("spread", cannon).setting(setting).with("target", target);
    return in(terrain, request.options(options), Spread.class);
  }

  /** What one TNT, with its feet at this point, would break. For a whole shot, predict it. */
  public Job<Blast> blast(Landscape terrain, Vec3 feet, float power, Options options) {
    Request request = new Request("blast").with("feet", feet).with("power", power);
    return in(terrain, request.options(options), Blast.class);
  }

  /**
   * Runs every setting. More than 10,000 rows are refused.
   *
   * @param held dials to keep at one value
   */
  public Job<RangeTable> table(
      Landscape terrain, Cannon cannon, Map<String, String> held, Options options) {
    return in(terrain, about("table", cannon).setting(held).options(options), RangeTable.class);
  }

  /**
   * The entities of one real shot, in the order to spawn them. A cannon with pinned or held groups
   * is refused, since spawning cannot hold an entity in place.
   *
   * @param seed draws the priming kicks
   */
  public Job<List<PlannedSpawn>> fire(Cannon cannon, Map<String, String> setting, long seed) {
    return offline(about("fire", cannon).setting(setting).with("seed", seed), SPAWNS);
  }

  /** Likewise, but it also gives the shot of a cannon that is not built in this terrain. */
  public Job<FiringPlan> fire(
      Landscape terrain, Cannon cannon, Map<String, String> setting, long seed, Options options) {
    Request request = about("fire_in_world", cannon).setting(setting).with("seed", seed);
    return in(terrain, request.options(options), FiringPlan.class);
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
  public Job<Live> live(Landscape terrain, List<EntitySample> entities, Options options) {
    return in(terrain, new Request("live").entities(entities).options(options), Live.class);
  }

  /**
   * The states of entities in each of the next ticks.
   *
   * @param entities in the order in which they tick
   * @param modded multipliers by name, normally none: "gravity", "drag" and "blast_power"
   */
  public Job<Step> step(
      Landscape terrain, List<EntitySample> entities, int ticks, Map<String, Double> modded) {
    Request request = new Request("step").entities(entities).with("ticks", ticks);
    return in(terrain, request.with("modded", Map.copyOf(modded)), Step.class);
  }

  /** Terrain that stays copied until it is closed, or the engine is. */
  public KeptTerrain keepTerrain(WorldInfo world, ColumnSource source) {
    return new KeptTerrain(dispatcher, world, source);
  }

  /** An empty recording, to add frames to. */
  public Recording record(WorldInfo world, ColumnSource source) {
    return new Recording(this, keepTerrain(world, source));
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
    Request request = new Request("learn").with("builder", builder);
    return of(
        recording, request.scene(earlier == null ? "" : earlier.scene()), options, Lesson.class);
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
    Request request = about("advice", cannon).setting(setting).with("target", target);
    return of(recording, request.with("builder", builder), options, AdviceCheck.class);
  }

  /**
   * Harmless shots near a player: bursts far above the build limit, and TNT thrown against the
   * ground that must be removed unexploded. Record just those entities, then {@link #judge}.
   */
  public Job<List<PlannedSpawn>> planSelfTest(Landscape terrain, Vec3 feet) {
    return in(terrain, new Request("plan_selftest").with("feet", feet), SPAWNS);
  }

  /** Compares recorded flights with the engine, bit for bit. */
  public Job<Verdict> judge(Recording recording, Options options) {
    return of(recording, new Request("judge"), options, Verdict.class);
  }

  /** What the native side holds now. */
  public Usage usage() {
    long[] n = NativeCalls.usage(dispatcher.engine());
    return new Usage((int) n[0], (int) n[1], (int) n[2], (int) n[3], n[4], n[5]);
  }

  /** Fails every unfinished job, joins every thread and frees all memory. Twice is harmless. */
  @Override
  public void close() {
    dispatcher.close();
  }

  private static Request about(String operation, Cannon cannon) {
    return new Request(operation).scene(cannon.scene());
  }

  private <T> Job<T> of(Recording recording, Request request, Options options, Type answer) {
    return in(recording.terrain(), request.frames(recording.frames()).options(options), answer);
  }

  private <T> Job<T> offline(Request request, Type answer) {
    return in(Landscape.offline(), request, answer);
  }

  private <T> Job<T> in(Landscape terrain, Request request, Type answer) {
    return TerrainLoop.start(dispatcher, request, answer, terrain);
  }
}
