package dev.tntaim.engine;

import java.time.Duration;

/**
 * How a job runs. Start from {@link #DEFAULT}; each operation reads only what concerns it.
 *
 * @param deadline from the call, including the wait for terrain
 * @param ticks how long a flight is followed
 * @param dotSpacing blocks between the dots of an arc
 * @param maxDots for all arcs of one answer together; the spacing widens to keep within it
 * @param top how many solutions are wanted
 * @param tolerance how near to the target counts as a hit, in blocks
 * @param robust rank solutions by their hit chance over the random priming kicks
 * @param allowDamage do not rank settings that may break the cannon last
 * @param shots how many seeded shots measure scatter
 * @param intact leave every block in place, whatever blasts would break
 */
public record Options(
    Duration deadline,
    int ticks,
    double dotSpacing,
    int maxDots,
    int top,
    double tolerance,
    boolean robust,
    boolean allowDamage,
    int shots,
    boolean intact) {
  public static final Options DEFAULT =
      new Options(Duration.ofSeconds(30), 1000, 1, 200, 5, 2, true, false, 400, false);

  public Options withDeadline(Duration limit) {
    return new Options(
        limit, ticks, dotSpacing, maxDots, top, tolerance, robust, allowDamage, shots, intact);
  }

  public Options withTicks(int limit) {
    return new Options(
        deadline, limit, dotSpacing, maxDots, top, tolerance, robust, allowDamage, shots, intact);
  }

  public Options withDots(double spacing, int most) {
    return new Options(
        deadline, ticks, spacing, most, top, tolerance, robust, allowDamage, shots, intact);
  }

  public Options withTop(int count) {
    return new Options(
        deadline, ticks, dotSpacing, maxDots, count, tolerance, robust, allowDamage, shots, intact);
  }

  public Options withTolerance(double blocks) {
    return new Options(
        deadline, ticks, dotSpacing, maxDots, top, blocks, robust, allowDamage, shots, intact);
  }

  public Options withShots(int count) {
    return new Options(
        deadline, ticks, dotSpacing, maxDots, top, tolerance, robust, allowDamage, count, intact);
  }

  public Options withIntact(boolean on) {
    return new Options(
        deadline, ticks, dotSpacing, maxDots, top, tolerance, robust, allowDamage, shots, on);
  }
}
