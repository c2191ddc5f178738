package dev.tntaim.sandbox;

import dev.tntaim.engine.Engine;
import dev.tntaim.operation.Operations;
import dev.tntaim.world.Vec3;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The sandbox's physics: an engine apart from the plugin's, and the ways to bend it. */
final class SandboxPhysics implements AutoCloseable {
  private final Path folder;
  private final Map<String, Double> multipliers = new HashMap<>();
  private SplittableRandom random = new SplittableRandom();
  private boolean blastsBreak = true;
  private @Nullable Engine engine;

  SandboxPhysics(Path folder) {
    this.folder = folder;
  }

  /** Opened on first use, so that the server stays up without the library. */
  Engine engine() {
    if (engine == null) {
      engine = Engine.open(folder, 1);
    }
    return engine;
  }

  Operations operations() {
    return new Operations(engine());
  }

  Map<String, Double> multipliers() {
    return Map.copyOf(multipliers);
  }

  /** The plugin is not told, so its self-test must notice. */
  void multiply(String constant, double factor) {
    if (factor == 1) {
      multipliers.remove(constant);
    } else {
      multipliers.put(constant, factor);
    }
  }

  boolean blastsBreak() {
    return blastsBreak;
  }

  void setBlastsBreak(boolean on) {
    blastsBreak = on;
  }

  void seed(long seed) {
    random = new SplittableRandom(seed);
  }

  long nextSeed() {
    return random.nextInt(Integer.MAX_VALUE);
  }

  Vec3 primingVelocity() {
    return operations().primingVelocity(random.nextDouble()).join();
  }

  @Override
  public void close() {
    if (engine != null) {
      engine.close();
    }
  }
}
