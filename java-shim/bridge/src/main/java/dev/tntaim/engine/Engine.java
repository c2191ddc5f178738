package dev.tntaim.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.reflect.TypeToken;
import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Blast;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Design;
import dev.tntaim.cannon.Placement;
import dev.tntaim.cannon.Prediction;
import dev.tntaim.cannon.RangeTable;
import dev.tntaim.cannon.Spread;
import dev.tntaim.cannon.Target;
import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Predicts and solves, by way of the native library. Every method may be called on any thread and
 * returns at once; see {@link Job}.
 *
 * <p>A setting is given as it is typed, dial name to value; dials left out take their defaults. In
 * a server's terrain a cannon's body overlays the world, its scenery is dropped, and the world's
 * game, server and height take the place of the scene's.
 */
public final class Engine implements AutoCloseable {
  private record Examples(Map<String, String> scenes) {}

  private static final Type AIMS = new TypeToken<List<Aim>>() {}.getType();

  private final Dispatcher dispatcher;
  private final Map<String, Cannon> bundled;
  private final AtomicReference<@Nullable Map<String, String>> bundledScenes;
  private final long owner;

  private Engine(int threads) {
    dispatcher = new Dispatcher(threads);
    bundled = new ConcurrentHashMap<>();
    bundledScenes = new AtomicReference<>();
    owner = 0;
  }

  private Engine(Engine same, long owner) {
    dispatcher = same.dispatcher;
    bundled = same.bundled;
    bundledScenes = same.bundledScenes;
    this.owner = owner;
  }

  /**
   * Loads the library, if this is the first time, and starts the threads.
   *
   * @param folder the caller's own; the library is unpacked below it, or else in the temp folder
   * @param threads the most native threads to use; 0 for half of the processors
   * @throws EngineException if the library cannot load; its message says why and what to do
   */
  public static Engine open(Path folder, int threads) {
    NativeLibrary.load(folder);
    int half = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
    return new Engine(threads > 0 ? threads : half);
  }

  /**
   * The same engine, whose jobs count as this player's. Time is shared equally between owners; all
   * jobs that have none count as one owner's.
   */
  public Engine ownedBy(UUID player) {
    return new Engine(this, (1L << Integer.SIZE) + player.hashCode());
  }

  /** The example cannons, in alphabetical order. */
  public List<String> bundledNames() {
    return List.copyOf(bundledScenes().keySet());
  }

  /** Each is parsed once, on the calling thread. */
  public Optional<Cannon> bundled(String name) {
    return Optional.ofNullable(bundledScenes().get(name))
        .map(
            scene ->
                bundled.computeIfAbsent(
                    name, key -> answerNow(opening(scene.getBytes(UTF_8)), Cannon.class)));
  }

  /** Parses and checks a scene's text. */
  public Job<Cannon> read(String scene) {
    return read(scene.getBytes(UTF_8));
  }

  /** Parses and checks a scene file, in whichever encoding it was saved. */
  public Job<Cannon> read(byte[] file) {
    return submit(TerrainSource.offline(), opening(file), Cannon.class);
  }

  /** Moves, turns and mirrors a cannon. One that was learned in place is refused. */
  public Job<Cannon> place(Cannon cannon, Placement placement) {
    Request request = new Request("place", cannon).with("placement", placement);
    return submit(TerrainSource.offline(), request, Cannon.class);
  }

  /** Runs one setting. */
  public Job<Prediction> predict(
      TerrainSource terrain, Cannon cannon, Map<String, String> setting, Options options) {
    return submit(
        terrain,
        new Request("predict", cannon).setting(setting).options(options),
        Prediction.class);
  }

  /** Finds the best settings for a target. Repeat it in a {@link KeptTerrain} and it is quick. */
  public Job<Aim> solve(TerrainSource terrain, Cannon cannon, Target target, Options options) {
    return solve(terrain, cannon, null, target, options);
  }

  /**
   * Likewise, from a player's feet.
   *
   * @param feet the cannon is first stood just before these, turned toward the target; null to
   *     leave it
   */
  public Job<Aim> solve(
      TerrainSource terrain, Cannon cannon, @Nullable Vec3 feet, Target target, Options options) {
    Request request = new Request("solve", cannon).with("feet", feet).with("target", target);
    return submit(terrain, request.options(options), Aim.class);
  }

  /** An answer for each target, in their order, from one search. They have no arcs. */
  public Job<List<Aim>> solveEach(
      TerrainSource terrain, Cannon cannon, List<Target> targets, Options options) {
    Request request = new Request("solve_each", cannon).with("targets", List.copyOf(targets));
    return submit(terrain, request.options(options), AIMS);
  }

  /**
   * Draws up a wired cannon for a target, in a server's terrain.
   *
   * @param from a spot on the ground to build beside; null to have the site chosen
   */
  public Job<Design> design(
      TerrainSource terrain, Vec3 target, @Nullable Vec3 from, Options options) {
    return submit(terrain, designing(target, from, options), Design.class);
  }

  /** The request of {@link #design}. Without a server's terrain it may be given a "game". */
  public static Request designing(Vec3 target, @Nullable Vec3 from, Options options) {
    return new Request("design")
        .with("target", Target.at(target))
        .with("from", from)
        .options(options);
  }

  /**
   * Fires one setting many times.
   *
   * @param target null to measure from where the shot ends without kicks
   */
  public Job<Spread> spread(
      TerrainSource terrain,
      Cannon cannon,
      Map<String, String> setting,
      @Nullable Target target,
      Options options) {
    Request request = new Request("spread", cannon).setting(setting).with("target", target);
    return submit(terrain, request.options(options), Spread.class);
  }

  /** What one TNT, with its feet at this point, would break. */
  public Job<Blast> blast(TerrainSource terrain, Vec3 feet, float power, Options options) {
    Request request = new Request("blast").with("feet", feet).with("power", power);
    return submit(terrain, request.options(options), Blast.class);
  }

  /**
   * Runs every setting. More than 10,000 rows are refused.
   *
   * @param held dials to keep at one value, in a player's words: "shot.tick 40"
   */
  public Job<RangeTable> table(TerrainSource terrain, Cannon cannon, String held, Options options) {
    Request request = new Request("table", cannon).setting(Map.of()).with("typed", held);
    return submit(terrain, request.options(options), RangeTable.class);
  }

  /** Runs one setting, and lists the blocks that it breaks. */
  public Job<Blast.OfShot> damage(
      TerrainSource terrain, Cannon cannon, Map<String, String> setting, Options options) {
    return submit(
        terrain,
        new Request("damage", cannon).setting(setting).options(options),
        Blast.OfShot.class);
  }

  /** Any of the library's operations. Its JSON is read into the fields of {@code answer}. */
  public <T> Job<T> submit(TerrainSource terrain, Request request, Type answer) {
    return NativeJob.start(dispatcher, request.with("owner", owner), answer, terrain);
  }

  /**
   * An operation that needs no terrain and takes no time, on the calling thread.
   *
   * @throws EngineException where a job would fail with one
   */
  public <T> T answerNow(Request request, Class<T> answer) {
    return answer.cast(dispatcher.answerNow(0, request, answer));
  }

  /** Terrain that stays copied until it is closed, or the engine is. */
  public KeptTerrain keepTerrain(WorldInfo world, ColumnSource source) {
    return new KeptTerrain(dispatcher, world, source);
  }

  /** What the native side holds now. */
  public Usage usage() {
    long[] n = NativeCalls.usage(dispatcher.engine());
    return new Usage((int) n[0], (int) n[1], (int) n[2], (int) n[3], n[4], n[5], n[6], n[7], n[8]);
  }

  /** Fails every unfinished job, joins every thread and frees all memory. Twice is harmless. */
  @Override
  public void close() {
    dispatcher.close();
  }

  private Map<String, String> bundledScenes() {
    Map<String, String> scenes = bundledScenes.get();
    if (scenes == null) {
      scenes = answerNow(new Request("examples"), Examples.class).scenes();
      bundledScenes.set(scenes);
    }
    return scenes;
  }

  private static Request opening(byte[] file) {
    return new Request("open").file(file);
  }
}
