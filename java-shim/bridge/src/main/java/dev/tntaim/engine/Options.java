package dev.tntaim.engine;

import dev.tntaim.cannon.Criteria;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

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
 * @param candidates so many of the best settings, and at least {@code top}, are ranked that way
 * @param allowDamage do not rank settings that may break the cannon last
 * @param shots how many seeded shots measure scatter
 * @param intact leave every block in place, whatever blasts would break
 * @param keepPartial at its deadline a solve gives its best so far, and fails only without one
 * @param physics keys of a scene's "physics", with values as typed, in place of the scene's and the
 *     server's
 */
public record Options(
    Duration deadline,
    int ticks,
    double dotSpacing,
    int maxDots,
    int top,
    double tolerance,
    boolean robust,
    int candidates,
    boolean allowDamage,
    int shots,
    boolean intact,
    boolean keepPartial,
    Criteria criteria,
    Map<String, String> physics) {
  public static final Options DEFAULT =
      new Options(
          Duration.ofSeconds(30),
          1000,
          1,
          200,
          5,
          2,
          true,
          24,
          false,
          400,
          false,
          false,
          Criteria.NONE,
          Map.of());

  public Options withDeadline(Duration limit) {
    return changed(copy -> copy.deadline = limit);
  }

  public Options withTicks(int limit) {
    return changed(copy -> copy.ticks = limit);
  }

  public Options withDots(double spacing, int most) {
    return changed(
        copy -> {
          copy.dotSpacing = spacing;
          copy.maxDots = most;
        });
  }

  public Options withTop(int count) {
    return changed(copy -> copy.top = count);
  }

  public Options withTolerance(double blocks) {
    return changed(copy -> copy.tolerance = blocks);
  }

  public Options withRobust(boolean on) {
    return changed(copy -> copy.robust = on);
  }

  public Options withCandidates(int count) {
    return changed(copy -> copy.candidates = count);
  }

  public Options withAllowDamage(boolean on) {
    return changed(copy -> copy.allowDamage = on);
  }

  public Options withShots(int count) {
    return changed(copy -> copy.shots = count);
  }

  public Options withIntact(boolean on) {
    return changed(copy -> copy.intact = on);
  }

  public Options withKeepPartial(boolean on) {
    return changed(copy -> copy.keepPartial = on);
  }

  public Options withCriteria(Criteria wanted) {
    return changed(copy -> copy.criteria = wanted);
  }

  public Options withPhysics(Map<String, String> values) {
    return changed(copy -> copy.physics = Map.copyOf(values));
  }

  private Options changed(Consumer<Copy> change) {
    Copy copy = new Copy();
    change.accept(copy);
    return copy.options();
  }

  private final class Copy {
    Duration deadline = deadline();
    int ticks = ticks();
    double dotSpacing = dotSpacing();
    int maxDots = maxDots();
    int top = top();
    double tolerance = tolerance();
    boolean robust = robust();
    int candidates = candidates();
    boolean allowDamage = allowDamage();
    int shots = shots();
    boolean intact = intact();
    boolean keepPartial = keepPartial();
    Criteria criteria = criteria();
    Map<String, String> physics = physics();

    Options options() {
      return new Options(
          deadline,
          ticks,
          dotSpacing,
          maxDots,
          top,
          tolerance,
          robust,
          candidates,
          allowDamage,
          shots,
          intact,
          keepPartial,
          criteria,
          physics);
    }
  }
}
