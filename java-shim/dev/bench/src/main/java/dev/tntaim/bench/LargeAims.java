package dev.tntaim.bench;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.world.Vec3;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** What a player waits while others aim a cannon of up to 2,000 TNT, each with its own kick. */
final class LargeAims implements AutoCloseable {
  private static final Options PATIENT =
      Options.DEFAULT.withDeadline(Duration.ofMinutes(10)).withKeepPartial(true);
  private static final Target TARGET = Target.at(new Vec3(120, 64, 0.5));
  private static final TerrainSource PLAINS = TerrainSource.fresh(Plains.INFO, new Plains());

  private final Engine engine;
  private final Cannon shaft;
  private final List<Job<Aim>> large;
  private final long began;

  /** The engine is new, so nothing has been solved before. */
  LargeAims(Path folder, int players) {
    engine = Engine.open(folder, 0);
    shaft = Engines.bundled(engine, "shaft");
    String counts = "\"count\": {\"min\": 1, \"max\": 2000, \"default\": 2000}";
    Cannon cannon = engine.read(shaft.scene().replaceFirst("\"count\": \\{[^}]*}", counts)).join();
    began = System.nanoTime();
    large = Stream.generate(() -> aim(cannon, PATIENT.withShots(100_000))).limit(players).toList();
  }

  /** From their start until each large aim has a best setting to show. */
  double millisToBestSoFar() {
    for (Job<Aim> job : large) {
      while (job.soFar().isEmpty() && !job.isDone()) {
        LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
      }
    }
    return millisSince(began);
  }

  double millisOfShaftAim() {
    long start = System.nanoTime();
    aim(shaft, PATIENT).join();
    return millisSince(start);
  }

  /** As {@code list} and {@code use} do. */
  double millisToReadCannon() {
    long start = System.nanoTime();
    engine.read(shaft.scene()).join();
    return millisSince(start);
  }

  @Override
  public void close() {
    boolean ended = large.stream().anyMatch(Job::isDone);
    engine.close();
    if (ended) {
      throw new IllegalStateException("The load did not last: " + large);
    }
  }

  private Job<Aim> aim(Cannon cannon, Options options) {
    return engine.ownedBy(UUID.randomUUID()).solve(PLAINS, cannon, TARGET, options);
  }

  private static double millisSince(long start) {
    return (System.nanoTime() - start) / 1e6;
  }
}
