package dev.tntaim.api;

import java.util.HashMap;
import java.util.Map;

/** How a shot is run. Start from {@link #DEFAULT}. */
public final class ShotOptions {
  /** Blasts break blocks, as in the game. */
  public static final ShotOptions DEFAULT = new ShotOptions(false, Map.of());

  private final boolean intact;
  private final Map<String, String> physics;

  private ShotOptions(boolean intact, Map<String, String> physics) {
    this.intact = intact;
    this.physics = physics;
  }

  /** Every block stays in place, whatever blasts would break, as in a protected region. */
  public boolean intact() {
    return intact;
  }

  /** Keys of a scene's "physics", whose values replace the scene's and the server's. */
  public Map<String, String> physics() {
    return physics;
  }

  public ShotOptions withIntact(boolean on) {
    return new ShotOptions(on, physics);
  }

  public ShotOptions withPhysics(String key, boolean value) {
    return withPhysics(key, Boolean.toString(value));
  }

  public ShotOptions withPhysics(String key, double value) {
    return withPhysics(key, Double.toString(value));
  }

  public ShotOptions withPhysics(String key, String value) {
    Map<String, String> values = new HashMap<>(physics);
    values.put(key, value);
    return new ShotOptions(intact, Map.copyOf(values));
  }
}
