package dev.tntaim.cannon;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which settings a solve leaves out, and which it puts first. Start from {@link #NONE}.
 *
 * @param dials by name: "V" holds a dial, and "A..B" bounds it
 * @param typed more of those, in a player's words: "charge.count 3..7 shot.tick=20rt"
 * @param maxTnt for one shot; a design keeps to it too
 * @param minTick of the payload's end
 * @param minY of the payload's end
 * @param goal null for {@code STACK} if sand is aimed, else {@code HIT}
 * @param dimensions the solutions then give their ends in the user's coordinates too
 */
public record Criteria(
    Map<String, String> dials,
    String typed,
    @Nullable Long maxTnt,
    @Nullable Integer minTick,
    @Nullable Double minY,
    Preference prefer,
    @Nullable Goal goal,
    @Nullable Dimensions dimensions) {
  public static final Criteria NONE =
      new Criteria(Map.of(), "", null, null, null, Preference.NEAREST, null, null);

  /** What comes first among the settings within the tolerance. */
  public enum Preference {
    NEAREST,
    TNT,
    TIME,
    CHANCE
  }

  /** The nearest miss; the highest stack of sand; or the least TNT that breaks the target. */
  public enum Goal {
    HIT,
    STACK,
    BREACH
  }

  public Criteria {
    dials = Map.copyOf(dials);
  }

  public Criteria withDials(Map<String, String> values) {
    return new Criteria(values, typed, maxTnt, minTick, minY, prefer, goal, dimensions);
  }

  public Criteria withTyped(String text) {
    return new Criteria(dials, text, maxTnt, minTick, minY, prefer, goal, dimensions);
  }

  public Criteria withMaxTnt(long count) {
    return new Criteria(dials, typed, count, minTick, minY, prefer, goal, dimensions);
  }

  public Criteria withMinTick(int tick) {
    return new Criteria(dials, typed, maxTnt, tick, minY, prefer, goal, dimensions);
  }

  public Criteria withMinY(double y) {
    return new Criteria(dials, typed, maxTnt, minTick, y, prefer, goal, dimensions);
  }

  public Criteria withPrefer(Preference preference) {
    return new Criteria(dials, typed, maxTnt, minTick, minY, preference, goal, dimensions);
  }

  public Criteria withGoal(Goal wanted) {
    return new Criteria(dials, typed, maxTnt, minTick, minY, prefer, wanted, dimensions);
  }

  public Criteria withDimensions(Dimensions both) {
    return new Criteria(dials, typed, maxTnt, minTick, minY, prefer, goal, both);
  }
}
