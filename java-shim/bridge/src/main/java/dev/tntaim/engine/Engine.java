package dev.tntaim.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Placement;
import dev.tntaim.cannon.Prediction;
import dev.tntaim.cannon.Target;
import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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

  private final Dispatcher dispatcher;
  private final Map<String, Cannon> bundled = new ConcurrentHashMap<>();
  private volatile @Nullable Map<String, String> bundledScenes;

  private Engine(int threads) {
    dispatcher = new Dispatcher(threads);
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

  /** Any of the library's operations. Its JSON is read into the fields of {@code answer}. */
  public <T> Job<T> submit(TerrainSource terrain, Request request, Type answer) {
    return NativeJob.start(dispatcher, request, answer, terrain);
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
    Map<String, String> scenes = bundledScenes;
    if (scenes == null) {
      scenes = answerNow(new Request("examples"), Examples.class).scenes();
      bundledScenes = scenes;
    }
    return scenes;
  }

  private static Request opening(byte[] file) {
    return new Request("open").file(file);
  }
}
