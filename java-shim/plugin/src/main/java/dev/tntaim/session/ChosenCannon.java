package dev.tntaim.session;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Setting;
import dev.tntaim.cannon.Target;
import dev.tntaim.host.HostWorld;
import dev.tntaim.store.CannonName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cannon that someone works with, where it stands, and how its dials are turned.
 *
 * @param provisional nobody picked it: it stands anew before the player at each aim
 * @param setting dial names and values, as typed
 */
public record ChosenCannon(
    CannonName name,
    Cannon cannon,
    HostWorld world,
    boolean provisional,
    Map<String, String> setting,
    @Nullable Aimed aimed) {

  /** The latest target, and the settings that were offered for it. */
  public record Aimed(Target target, List<Map<String, String>> offered) {}

  public static ChosenCannon of(
      CannonName name, Cannon cannon, HostWorld world, boolean provisional) {
    return new ChosenCannon(name, cannon, world, provisional, cannon.defaults().values(), null);
  }

  public ChosenCannon turnedTo(Setting turned) {
    return new ChosenCannon(name, cannon, world, provisional, turned.values(), aimed);
  }

  /** Turned to the best of the solutions, and standing where the solve put it. */
  public ChosenCannon aimedAt(Target target, Aim aim) {
    List<Map<String, String>> offered =
        aim.solutions().stream().map(solution -> solution.settings()).toList();
    Map<String, String> best = offered.isEmpty() ? setting : offered.getFirst();
    return new ChosenCannon(
        name,
        Objects.requireNonNullElse(aim.moved(), cannon),
        world,
        provisional,
        best,
        new Aimed(target, offered));
  }

  /** The setting that the latest aim advised: the offered one that was picked, or else the best. */
  public Optional<Map<String, String>> advised() {
    return aimed == null
        ? Optional.empty()
        : aimed.offered().contains(setting)
            ? Optional.of(setting)
            : aimed.offered().stream().findFirst();
  }

  /** The target that the dials are set for; none once they have been turned elsewhere. */
  public @Nullable Target target() {
    return aimed != null && aimed.offered().contains(setting) ? aimed.target() : null;
  }
}
