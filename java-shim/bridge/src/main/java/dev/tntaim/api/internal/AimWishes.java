package dev.tntaim.api.internal;

import dev.tntaim.api.AimOptions;
import dev.tntaim.api.DialValues;
import dev.tntaim.api.Point;
import dev.tntaim.api.ShotOptions;
import dev.tntaim.cannon.Criteria;
import dev.tntaim.cannon.Dimensions;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Options;
import dev.tntaim.world.Vec3;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The options of an aim, as the engine takes them. */
public record AimWishes(Options options, boolean anyHeight) implements AimOptions {
  public static final AimWishes DEFAULT = new AimWishes(Options.DEFAULT, false);

  Target target(Point point) {
    Dimensions both = options.criteria().dimensions();
    Vec3 given = Places.vector(point);
    return new Target(both == null ? given : both.toCannon(given), anyHeight);
  }

  @Override
  public AimOptions withTolerance(double blocks) {
    return with(options.withTolerance(blocks));
  }

  @Override
  public AimOptions withTop(int count) {
    return with(options.withTop(count));
  }

  @Override
  public AimOptions withAnyHeight(boolean on) {
    return new AimWishes(options, on);
  }

  @Override
  public AimOptions withHeld(DialValues values) {
    return withDials(values.asTyped());
  }

  @Override
  public AimOptions withBounds(String dial, int least, int most) {
    return withDials(Map.of(dial, least + ".." + most));
  }

  @Override
  public AimOptions withMaxTnt(long count) {
    return with(options.criteria().withMaxTnt(count));
  }

  @Override
  public AimOptions withMinTick(int tick) {
    return with(options.criteria().withMinTick(tick));
  }

  @Override
  public AimOptions withMinY(double y) {
    return with(options.criteria().withMinY(y));
  }

  /** A robust solve would rank the nearest by their chance. */
  @Override
  public AimOptions withPrefer(Prefer preference) {
    Criteria.Preference same = Criteria.Preference.valueOf(preference.name());
    return with(
        options
            .withCriteria(options.criteria().withPrefer(same))
            .withRobust(preference != Prefer.NEAREST));
  }

  @Override
  public AimOptions withGoal(Goal goal) {
    return with(options.criteria().withGoal(Criteria.Goal.valueOf(goal.name())));
  }

  @Override
  public AimOptions withAllowDamage(boolean on) {
    return with(options.withAllowDamage(on));
  }

  @Override
  public AimOptions withDimensions(Dimension cannon, Dimension user) {
    Dimensions both =
        new Dimensions(
            Dimensions.Dimension.valueOf(cannon.name()), Dimensions.Dimension.valueOf(user.name()));
    return with(options.criteria().withDimensions(both));
  }

  @Override
  public AimOptions withShot(ShotOptions shot) {
    return with(EngineCalculator.under(shot, options));
  }

  @Override
  public AimOptions withTimeLimit(Duration limit) {
    return with(options.withDeadline(limit));
  }

  @Override
  public AimOptions withBestSoFar(boolean on) {
    return with(options.withKeepPartial(on));
  }

  private AimOptions withDials(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(options.criteria().dials());
    all.putAll(more);
    return with(options.criteria().withDials(all));
  }

  private AimOptions with(Criteria criteria) {
    return with(options.withCriteria(criteria));
  }

  private AimOptions with(Options changed) {
    return new AimWishes(changed, anyHeight);
  }
}
