package dev.tntaim.command.aim;

import dev.tntaim.cannon.Criteria;
import dev.tntaim.cannon.Dimensions;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.Places;
import dev.tntaim.engine.Options;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Sender;
import dev.tntaim.operation.Place;
import dev.tntaim.session.Call;
import dev.tntaim.session.Services;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.incendo.cloud.component.TypedCommandComponent;
import org.jspecify.annotations.Nullable;

/** What follows {@code aim}, {@code design} or {@code site}: a place, if any, and then flags. */
final class AimWords {
  /** Each takes the words up to the next flag. */
  enum Flag {
    TOLERANCE,
    SET,
    MAX_TNT,
    MIN_TICK,
    MIN_Y,
    PREFER,
    GOAL,
    NETHER,
    OVERWORLD,
    TARGETS,
    PHYSICS,
    FROM,
    INTACT;

    String typed() {
      return "--" + Phrases.word(this).replace('_', '-');
    }

    List<String> choices() {
      return switch (this) {
        case PREFER -> List.of("tnt", "time", "chance");
        case GOAL -> List.of("hit", "stack", "breach");
        default -> List.of();
      };
    }
  }

  private static final double MOST_TOLERANCE = 1000;
  private static final double HIGHEST = 30_000_000;
  private static final int MOST_TARGETS = 10;

  private final Set<Flag> given = EnumSet.noneOf(Flag.class);
  private final List<Target> targets = new ArrayList<>();
  private final Map<String, String> physics = new LinkedHashMap<>();
  private Criteria criteria = Criteria.NONE;
  private @Nullable Double tolerance;
  private @Nullable Vec3 from;

  static TypedCommandComponent<Sender, Optional<AimWords>> argument(
      Services services, Set<Flag> allowed, Arguments.Offers dials) {
    return Arguments.optionalRest(
        "target",
        (sender, text) -> read(text, allowed, typed -> Places.alone(services, sender, typed)),
        (context, before) ->
            !before.isEmpty() && before.getLast().equals(Flag.SET.typed())
                ? dials.after(context, List.of())
                : offers(allowed, before, context.rawInput().lastRemainingToken()));
  }

  private static List<String> offers(Set<Flag> allowed, List<String> before, String begun) {
    List<String> choices =
        allowed.stream()
            .filter(flag -> !before.isEmpty() && before.getLast().equals(flag.typed()))
            .flatMap(flag -> flag.choices().stream())
            .toList();
    if (!choices.isEmpty()) {
      return choices;
    }
    if (begun.startsWith("--") || before.size() >= 3) {
      return allowed.stream().map(Flag::typed).toList();
    }
    return before.size() == 1 ? List.of("~", "any") : List.of("~");
  }

  private static AimWords read(String text, Set<Flag> allowed, Function<String, Place> places) {
    AimWords words = new AimWords();
    List<String> parts = List.of((" " + text).split(" (?=--)", -1));
    if (!parts.getFirst().isBlank()) {
      words.add(places.apply(parts.getFirst().strip()));
    }
    for (String part : parts.subList(1, parts.size())) {
      String[] nameAndValue = part.split("[ =]", 2);
      Flag flag = flagNamed(nameAndValue[0], allowed);
      String value = nameAndValue.length > 1 ? nameAndValue[1].strip() : "";
      boolean bare = flag == Flag.INTACT || flag == Flag.NETHER || flag == Flag.OVERWORLD;
      if (bare != value.isEmpty()) {
        throw refusal(bare ? "flag.no_value" : "flag.needs_value", flag);
      }
      if (!words.given.add(flag) && flag != Flag.SET && flag != Flag.PHYSICS) {
        throw refusal("flag.twice", flag);
      }
      words.take(flag, value, places);
    }
    if (words.has(Flag.NETHER) && words.has(Flag.OVERWORLD)) {
      throw new Refusal("flag.two_dimensions");
    }
    return words;
  }

  private static Flag flagNamed(String typed, Set<Flag> allowed) {
    List<String> names = allowed.stream().map(Flag::typed).toList();
    return allowed.stream()
        .filter(flag -> flag.typed().equalsIgnoreCase(typed))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    Message.of("flag.unknown")
                        .with("typed", typed)
                        .with("flags", Message.commas(names))));
  }

  private static Refusal refusal(String key, Flag flag) {
    return new Refusal(Message.of(key).with("flag", flag.typed()));
  }

  private void take(Flag flag, String value, Function<String, Place> places) {
    switch (flag) {
      case TOLERANCE -> tolerance = Arguments.readNumber(value, 0.01, MOST_TOLERANCE);
      case SET -> criteria = criteria.withTyped((criteria.typed() + " " + value).strip());
      case MAX_TNT -> criteria = criteria.withMaxTnt(notNegative(Arguments.readWhole(value), flag));
      case MIN_TICK ->
          criteria = criteria.withMinTick(notNegative(Arguments.readTicks(value), flag));
      case MIN_Y -> criteria = criteria.withMinY(Arguments.readNumber(value, -HIGHEST, HIGHEST));
      case PREFER ->
          criteria = criteria.withPrefer(Criteria.Preference.valueOf(chosen(flag, value)));
      case GOAL -> criteria = criteria.withGoal(Criteria.Goal.valueOf(chosen(flag, value)));
      case TARGETS -> Stream.of(value.split("[|｜]", -1)).map(places).forEach(this::add);
      case FROM -> from = Places.withHeight(places.apply(value));
      case PHYSICS -> {
        String[] pair = value.split("[ =]+", -1);
        if (pair.length != 2) {
          throw refusal("flag.needs_pair", flag);
        }
        physics.put(pair[0], pair[1]);
      }
      case NETHER, OVERWORLD, INTACT -> {}
    }
  }

  private static int notNegative(int number, Flag flag) {
    if (number < 0) {
      throw refusal("flag.negative", flag);
    }
    return number;
  }

  private static String chosen(Flag flag, String value) {
    if (!flag.choices().contains(value.toLowerCase(Locale.ROOT))) {
      throw new Refusal(
          Message.of("flag.bad_choice")
              .with("flag", flag.typed())
              .with("choices", Message.commas(flag.choices())));
    }
    return value.toUpperCase(Locale.ROOT);
  }

  private void add(Place place) {
    if (targets.size() == MOST_TARGETS) {
      throw new Refusal(Message.of("flag.many_targets").with("max", MOST_TARGETS));
    }
    targets.add(new Target(place.point(), place.anyHeight()));
  }

  boolean has(Flag flag) {
    return given.contains(flag);
  }

  boolean hasOnly(Set<Flag> flags) {
    return flags.containsAll(given);
  }

  boolean isToBreach() {
    return criteria.goal() == Criteria.Goal.BREACH;
  }

  boolean hasTarget() {
    return !targets.isEmpty();
  }

  @Nullable Vec3 from() {
    return from;
  }

  /** In this world's own coordinates. */
  List<Target> targetsIn(HostWorld world) {
    Optional<Dimensions> both = dimensions(world);
    return targets.stream()
        .map(
            typed ->
                new Target(
                    both.map(portal -> portal.toCannon(typed.point())).orElse(typed.point()),
                    typed.anyHeight()))
        .toList();
  }

  /** Empty if the player counts blocks in the world that the cannon stands in. */
  private Optional<Dimensions> dimensions(HostWorld world) {
    Dimensions.Dimension nether = Dimensions.Dimension.NETHER;
    Dimensions.Dimension overworld = Dimensions.Dimension.OVERWORLD;
    return world.info().settings().nether()
        ? Optional.of(new Dimensions(nether, overworld)).filter(both -> has(Flag.OVERWORLD))
        : Optional.of(new Dimensions(overworld, nether)).filter(both -> has(Flag.NETHER));
  }

  Options options(Call call, HostWorld world) {
    Options usual = call.options();
    return usual
        .withIntact(has(Flag.INTACT))
        .withTolerance(Objects.requireNonNullElse(tolerance, usual.tolerance()))
        .withCriteria(dimensions(world).map(criteria::withDimensions).orElse(criteria))
        .withPhysics(physics);
  }
}
