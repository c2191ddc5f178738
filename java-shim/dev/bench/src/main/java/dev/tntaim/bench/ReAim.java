package dev.tntaim.bench;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.KeptTerrain;
import dev.tntaim.engine.Options;
import dev.tntaim.world.Vec3;
import java.time.Duration;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** From the call to the decoded answer: five robust solutions and the best one's arc. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
public class ReAim implements AutoCloseable {
  private static final int NEAREST = 20;
  private static final int FURTHEST = 180;
  private static final Options PATIENT = Options.DEFAULT.withDeadline(Duration.ofMinutes(10));

  private final Engine engine = Engines.open();
  private final KeptTerrain terrain = engine.keepTerrain(Plains.INFO, new Plains());
  private final Cannon shaft = Engines.bundled(engine, "shaft");
  private final Random gaze = new Random(1);

  /** A player has swept their gaze along the range once. */
  @Setup
  public void warm() {
    for (int x = NEAREST; x <= FURTHEST; x += Main.isSmoke() ? FURTHEST : 1) {
      aimAt(x);
    }
  }

  /** No target is ever asked for twice. */
  @Benchmark
  public Aim aimAgain() {
    return aimAt(gaze.nextDouble(NEAREST, FURTHEST));
  }

  @TearDown
  @Override
  public void close() {
    engine.close();
  }

  private Aim aimAt(double x) {
    return engine.solve(terrain, shaft, Target.at(new Vec3(x, 64, 0.5)), PATIENT).join();
  }
}
