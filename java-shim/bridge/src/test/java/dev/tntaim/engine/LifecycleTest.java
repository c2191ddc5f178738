package dev.tntaim.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.cannon.Prediction;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class LifecycleTest extends EngineFixture {
  private static long ourJavaThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> Set.of("tntaim-dispatcher", "tntaim-waiter").contains(thread.getName()))
        .count();
  }

  /** As the operating system counts them. Native threads inherit their maker's name. */
  private static long threadsNamed(String name) throws IOException {
    try (Stream<Path> tasks = Files.list(Path.of("/proc/self/task"))) {
      return tasks.filter(task -> name.equals(nameOf(task))).count();
    }
  }

  private static String nameOf(Path task) {
    try {
      return Files.readString(task.resolve("comm")).strip();
    } catch (IOException ended) {
      return "";
    }
  }

  private static long residentKilobytes() throws IOException {
    String line =
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(one -> one.startsWith("RssAnon"))
            .findFirst()
            .orElseThrow();
    return Long.parseLong(line.replaceAll("\\D", ""));
  }

  @Test
  void cancellingStopsTheNativeWork() throws InterruptedException {
    Job<Object> job = endless(TerrainSource.offline(), PATIENT);
    await(() -> engine.usage().jobs() == 1);
    assertTrue(job.progress() < 1);
    job.cancel(false);
    await(() -> engine.usage().jobs() == 0);
    assertTrue(job.isCancelled());
  }

  @Test
  void aDeadlineEndsAJob() throws InterruptedException {
    Job<Object> job =
        endless(TerrainSource.offline(), PATIENT.withDeadline(Duration.ofMillis(100)));
    assertEquals(EngineException.Kind.TIMED_OUT, failure(job).kind());
    await(() -> engine.usage().jobs() == 0);
  }

  @Test
  void atItsDeadlineAJobGivesItsBestSoFar() {
    Dispatcher dispatcher = new Dispatcher(1);
    // Made on the thread that also ends it, so that it has its answer by then.
    Job<String> job =
        dispatcher
            .supply(
                () -> {
                  Job<String> late = dispatcher.newJob(Duration.ZERO);
                  late.reportSoFarFrom(() -> Optional.of("so far"));
                  return late;
                })
            .join();
    assertEquals("so far", job.join());
    dispatcher.close();
  }

  @Test
  void tooManyJobsAreTurnedAwayAtOnce() throws InterruptedException {
    TerrainSource stalled =
        TerrainSource.fresh(FlatWorld.INFO, chunks -> new CompletableFuture<>());
    List<Job<Prediction>> jobs =
        Stream.generate(() -> engine.predict(stalled, shaft, Map.of(), PATIENT))
            .limit(Dispatcher.MAX_JOBS + 1)
            .toList();
    Job<Prediction> refused = jobs.stream().filter(Job::isDone).findFirst().orElseThrow();
    assertEquals(EngineException.Kind.BUSY, failure(refused).kind());
    jobs.forEach(job -> job.cancel(false));
    engine.keepTerrain(FlatWorld.INFO, world).refresh(1).join();
    await(() -> engine.usage().jobs() == 0);
    assertEquals(
        12 + 1, engine.predict(TerrainSource.offline(), shaft, Map.of(), PATIENT).join().tnt());
  }

  @Test
  void shutdownInMidSolveFailsTheJobAndLeavesNothing() throws InterruptedException {
    Job<Object> job = endless(world.fresh(), PATIENT);
    await(() -> engine.usage().jobs() == 1);
    Usage before = engine.usage();
    long javaThreads = ourJavaThreads();
    engine.close();
    assertEquals(EngineException.Kind.CLOSED, failure(job).kind());
    assertEquals(
        new Usage(before.engines() - 1, before.threads() - 2, 0, 0, 0, 0, 0, 0, 0), engine.usage());
    assertEquals(javaThreads - 2, ourJavaThreads());
    assertEquals(EngineException.Kind.CLOSED, failure(engine.read("{}")).kind());
  }

  @Test
  void anEngineCanBeClosedFromItsOwnCallback() {
    CompletableFuture<Void> gate = new CompletableFuture<>();
    TerrainSource held =
        TerrainSource.fresh(FlatWorld.INFO, chunks -> gate.thenCompose(open -> world.copy(chunks)));
    CompletableFuture<Void> closed =
        engine.predict(held, shaft, Map.of(), PATIENT).thenRun(engine::close);
    gate.complete(null);
    closed.join();
    assertEquals(EngineException.Kind.CLOSED, failure(engine.read(shaft.scene())).kind());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theThreadsAreJoined() throws Exception {
    AtomicReference<Engine> opened = new AtomicReference<>();
    Thread maker = new Thread(() -> opened.set(Engine.open(folder, 5)), "engine-maker");
    maker.start();
    maker.join();
    engine.close();
    engine = opened.get();
    Job<Object> job = endless(TerrainSource.offline(), PATIENT);
    while (threadsNamed("engine-maker") > 5) {
      Thread.sleep(5);
    }
    assertEquals(5, threadsNamed("engine-maker"));
    engine.close();
    while (threadsNamed("engine-maker") > 0) {
      Thread.sleep(5);
    }
    assertTrue(job.isDone());
  }

  /** Each engine holds over 12 MB when it is closed, so a leak would show as over 240 MB. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void nativeMemoryDoesNotGrowFromOneEngineToTheNext() throws Exception {
    List<BlockState> palette =
        IntStream.range(0, 300)
            .mapToObj(i -> new BlockState("mod:ore" + i, List.of(Box.FULL_CUBE), 3))
            .toList();
    short[] cells = new short[Section.CELLS];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = (short) (i % palette.size());
    }
    List<Section> sections = Collections.nCopies(16, new Section(palette, cells));
    List<Column> columns =
        IntStream.range(0, 100)
            .mapToObj(i -> new Column(new ChunkPos(i, 99), Column.Status.TICKING, 0, sections))
            .toList();
    long settled = 0;
    for (int round = 0; round < 24; round++) {
      KeptTerrain terrain = engine.keepTerrain(FlatWorld.INFO, world);
      terrain.put(columns).join();
      endless(terrain, PATIENT);
      await(() -> engine.usage().jobs() == 1);
      assertTrue(engine.usage().terrainBytes() > 12 << 20, engine.usage().toString());
      engine.close();
      System.gc();
      settled = round == 3 ? residentKilobytes() : settled;
      engine = Engine.open(folder, 2);
    }
    long grown = residentKilobytes() - settled;
    assertTrue(grown < 120 << 10, grown + " kB");
  }
}
