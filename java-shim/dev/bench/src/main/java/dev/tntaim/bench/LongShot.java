package dev.tntaim.bench;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.KeptTerrain;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.Usage;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The memory of a first, robust aim at 500 blocks, from before the library is loaded.
 *
 * <p>Java's heap is fixed and touched beforehand, so the growth of the process's peak is all
 * outside it. That includes classes and compiled code, which makes it an upper bound. Without
 * Linux's /proc it is what the engine counts of its terrain and caches.
 */
@BenchmarkMode(Mode.SingleShotTime)
public class LongShot {
  private static final Path STATUS = Path.of("/proc/self/status");
  private static final double RANGE = 500;

  /** JMH reports its public fields. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Memory {
    public double megabytes;
  }

  @Benchmark
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  @Fork(jvmArgsPrepend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC"})
  public Aim aimFar(Memory memory) throws IOException {
    long before = statusBytes("VmRSS");
    try (Engine engine = Engines.open()) {
      KeptTerrain terrain = engine.keepTerrain(Plains.INFO, new Plains());
      Target target = new Target(new Vec3(RANGE, 64, 0.5), true);
      Options patient = Options.DEFAULT.withDeadline(Duration.ofMinutes(10));
      Aim aim = engine.solve(terrain, Engines.bundled(engine, "trough"), target, patient).join();
      if (aim.solutions().getFirst().miss() > RANGE / 10) {
        throw new IllegalStateException("The shot no longer flies that far: " + aim.solutions());
      }
      Usage held = engine.usage();
      long counted = held.terrainBytes() + held.cacheBytes();
      memory.megabytes = Math.max(counted, statusBytes("VmHWM") - before) / (double) (1 << 20);
      return aim;
    }
  }

  private static long statusBytes(String field) throws IOException {
    if (!Files.exists(STATUS)) {
      return 0;
    }
    return Files.readAllLines(STATUS).stream()
        .filter(line -> line.startsWith(field))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024)
        .sum();
  }
}
