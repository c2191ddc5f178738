package dev.tntaim.api;

import dev.tntaim.api.internal.AimWishes;
import java.time.Duration;

/** Which settings an aim leaves out, and which it puts first. Each method gives a changed copy. */
public interface AimOptions {
  /** The five likeliest settings to end within 2 blocks, in at most 30 seconds. */
  static AimOptions defaults() {
    return AimWishes.DEFAULT;
  }

  /** What comes first among the settings within the tolerance. */
  enum Prefer {
    CHANCE,
    NEAREST,
    TNT,
    TIME
  }

  /** What counts as a good shot. Unless one is given it is {@code STACK} for sand, else a hit. */
  enum Goal {
    /** The nearest miss. */
    HIT,
    /** The highest stack of sand in the target's column, then the least TNT. */
    STACK,
    /** The least TNT that is certain to break the target's block, or else the most damage. */
    BREACH
  }

  /** One of the game's. */
  enum Dimension {
    OVERWORLD,
    NETHER,
    END
  }

  /** How near counts as a hit, in the cannon's blocks. */
  AimOptions withTolerance(double blocks);

  /** How many settings are wanted, up to 1,000. */
  AimOptions withTop(int count);

  /** The target's y does not count. */
  AimOptions withAnyHeight(boolean on);

  /** Keeps these dials at their values. */
  AimOptions withHeld(DialValues values);

  /** Keeps a dial within these values, inclusive. */
  AimOptions withBounds(String dial, int least, int most);

  /** For one shot in all. */
  AimOptions withMaxTnt(long count);

  /** Leaves out settings whose payload is measured earlier. */
  AimOptions withMinTick(int tick);

  /** Leaves out settings whose payload is measured lower. */
  AimOptions withMinY(double y);

  AimOptions withPrefer(Prefer preference);

  AimOptions withGoal(Goal goal);

  /** Settings that may break the cannon are not ranked last. */
  AimOptions withAllowDamage(boolean on);

  /**
   * Targets are in the user's coordinates, and are taken through a portal to the cannon's. See
   * {@link Solutions.Solution#endForUser}.
   */
  AimOptions withDimensions(Dimension cannon, Dimension user);

  AimOptions withShot(ShotOptions options);

  AimOptions withTimeLimit(Duration limit);

  /** At the time limit a single target gets the best so far: see {@link Solutions#partial}. */
  AimOptions withBestSoFar(boolean on);
}
