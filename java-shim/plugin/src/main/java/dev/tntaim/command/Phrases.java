package dev.tntaim.command;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Dial;
import dev.tntaim.cannon.End;
import dev.tntaim.cannon.Scatter;
import dev.tntaim.cannon.Setting;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.host.HostWorld;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Facing;
import dev.tntaim.world.Vec3;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The parts of sentences that several answers share. */
public final class Phrases {
  /** A smaller miss reads as 0.0. */
  private static final double NEGLIGIBLE = 0.05;

  private static final int MOST_WARNINGS = 4;

  private Phrases() {}

  public static String tenths(double value) {
    return Double.isFinite(value) ? rounded(value, 1, RoundingMode.HALF_UP).toPlainString() : "∞";
  }

  /** Rounded up, so that a promised radius is never smaller than the measured one. */
  public static String radius(double value) {
    return Double.isFinite(value) ? rounded(value, 1, RoundingMode.CEILING).toPlainString() : "∞";
  }

  /** Keeps a tiny difference visible. */
  public static String precise(double value) {
    return value == 0 ? "0" : String.format(Locale.ROOT, value < 1 ? "%.2g" : "%.1f", value);
  }

  /** Rounded down, so that 100 means every shot. */
  public static String percent(double share) {
    return rounded(share, 2, RoundingMode.FLOOR).movePointRight(2).toPlainString();
  }

  public static String number(double value) {
    return rounded(value, 2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal rounded(double value, int digits, RoundingMode mode) {
    return BigDecimal.valueOf(value).setScale(digits, mode);
  }

  public static String place(Vec3 point) {
    return number(point.x()) + " " + number(point.y()) + " " + number(point.z());
  }

  public static String place(Cell cell) {
    return cell.x() + " " + cell.y() + " " + cell.z();
  }

  public static Message place(Target target) {
    Vec3 point = target.point();
    return target.anyHeight()
        ? Message.of("place.any_height").with("x", number(point.x())).with("z", number(point.z()))
        : Message.just(place(point));
  }

  /** As a command takes it. A whole number would mean the middle of that block. */
  public static String typed(Target target) {
    Vec3 at = target.point();
    String y = target.anyHeight() ? "any" : number(at.y());
    return String.format(Locale.ROOT, "%.2f %s %.2f", at.x(), y, at.z());
  }

  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /**
   * How to build a setting: counts with their switches, delays with their repeaters, and the TNT in
   * all.
   */
  public static Message build(Cannon cannon, Setting setting) {
    Message values = setting(cannon, setting, true);
    return setting.values().isEmpty()
        ? values
        : Message.of("setting.total").with("setting", values).with("count", setting.tnt());
  }

  /** The values alone. */
  public static Message brief(Cannon cannon, Setting setting) {
    return setting(cannon, setting, false);
  }

  /** The brief form, which turns the dials when clicked. */
  public static Link offer(Cannon cannon, Setting setting, boolean intact) {
    StringBuilder command = new StringBuilder(setting.values().isEmpty() ? "predict" : "set");
    setting
        .values()
        .forEach((dial, value) -> command.append(' ').append(dial).append(' ').append(value));
    return Link.running(brief(cannon, setting), command + (intact ? " --intact" : ""));
  }

  private static Message setting(Cannon cannon, Setting setting, boolean withHow) {
    if (setting.values().isEmpty()) {
      return Message.of("setting.fixed").with("count", setting.tnt());
    }
    List<Message> parts = new ArrayList<>();
    for (Dial dial : cannon.dials()) {
      Message part = value(cannon, dial, Objects.requireNonNull(setting.values().get(dial.name())));
      if (!cannon.machine()
          && cannon.dials().stream().filter(other -> other.kind() == dial.kind()).count() > 1) {
        part = Message.of("setting.named").with("group", groupOf(dial)).with("value", part);
      }
      Optional<Message> how =
          withHow
              ? Optional.ofNullable(setting.controls().get(dial.name())).flatMap(Phrases::how)
              : Optional.empty();
      parts.add(
          how.isEmpty()
              ? part
              : Message.of("setting.how").with("value", part).with("how", how.get()));
    }
    return Message.commas(parts);
  }

  private static String groupOf(Dial dial) {
    return dial.name().replaceFirst("\\.(count|tick)$", "");
  }

  private static Message value(Cannon cannon, Dial dial, String value) {
    if (cannon.machine()) {
      // Its counts may be of dispensers, of TNT or of one lever: only the name tells.
      return Message.of(dial.kind() == Dial.Kind.TICK ? "setting.dial_ticks" : "setting.dial")
          .with("dial", dial.name())
          .with("value", value);
    }
    return switch (dial.kind()) {
      case COUNT ->
          count(
              cannon.groups().stream()
                  .filter(group -> group.name().equals(groupOf(dial)))
                  .map(Cannon.Group::entity)
                  .findFirst()
                  .orElse(EntityKind.TNT),
              Integer.parseInt(value));
      case TICK -> Message.of("setting.delay").with("ticks", value);
      case MODE -> Message.just(value);
    };
  }

  public static Message count(EntityKind entity, int count) {
    return Message.of("count." + word(entity)).with("count", count);
  }

  private static Optional<Message> how(Setting.Control control) {
    if (control.switches() != null && !control.switches().isEmpty()) {
      return Optional.of(Message.of("setting.switches").with("switches", sum(control.switches())));
    }
    if (control.bits() != null) {
      return Optional.of(Message.of("setting.bits").with("bits", control.bits()));
    }
    return Optional.ofNullable(control.repeaters()).map(Phrases::repeaters);
  }

  private static String sum(List<Integer> switches) {
    return switches.stream().map(String::valueOf).collect(Collectors.joining(" + "));
  }

  private static Message repeaters(Setting.Repeaters row) {
    List<Message> parts = new ArrayList<>();
    if (row.onFour() > 0) {
      parts.add(Message.of("repeaters").with("count", row.onFour()).with("notch", 4));
    }
    if (row.last() > 0) {
      parts.add(Message.of("repeaters").with("count", 1).with("notch", row.last()));
    }
    if (row.oddTick()) {
      parts.add(Message.of("repeaters.odd"));
    }
    return parts.isEmpty() ? Message.of("repeaters.none") : Message.commas(parts);
  }

  public static Message miss(Aim.Gunner offset, boolean anyHeight) {
    List<Message> parts = new ArrayList<>();
    parts.add(side(offset.beyond(), "miss.short", "miss.in_range", "miss.long"));
    parts.add(side(offset.right(), "miss.left", "miss.on_line", "miss.right"));
    if (!anyHeight) {
      parts.add(side(offset.above(), "miss.low", "miss.level", "miss.high"));
    }
    return Message.commas(parts);
  }

  private static Message side(double offset, String under, String exact, String over) {
    String key = Math.abs(offset) < NEGLIGIBLE ? exact : offset < 0 ? under : over;
    return Message.of(key).with("blocks", tenths(Math.abs(offset)));
  }

  public static Message end(End end) {
    return Message.of("end." + word(end.event()))
        .with("place", place(end.position()))
        .with("tick", end.tick());
  }

  public static Message scatter(Scatter scatter, double tolerance) {
    return Message.of("scatter")
        .with("half", radius(scatter.radius50()))
        .with("most", radius(scatter.radius95()))
        .with("chance", percent(scatter.hitChance()))
        .with("tolerance", number(tolerance));
  }

  /** Where a cannon stands. */
  public static Message standing(ChosenCannon chosen) {
    Cannon cannon = chosen.cannon();
    Cell origin = cannon.origin();
    Facing facing = cannon.facing();
    Cannon.Learned learned = cannon.learned();
    if (origin != null && facing != null && (learned == null || learned.world().isEmpty())) {
      return Message.of("stands.placed")
          .with("name", chosen.name())
          .with("place", place(origin))
          .with("facing", Message.of("facing." + word(facing)));
    }
    Vec3 muzzle = cannon.muzzle();
    return muzzle == null
        ? Message.of("stands.somewhere").with("name", chosen.name())
        : Message.of("stands.in_place").with("name", chosen.name()).with("place", place(muzzle));
  }

  /** What may make an answer wrong. One of each kind comes before a second of any. */
  public static List<Message> cautions(boolean modified, List<Diagnostic> warnings) {
    List<Message> lines = new ArrayList<>();
    if (modified
        && warnings.stream().noneMatch(warning -> warning.code().equals("modified_physics"))) {
      lines.add(caution(Message.of("caution.modified")));
    }
    Set<String> kinds = new HashSet<>();
    int leftOut = 0;
    for (Diagnostic warning : warnings) {
      if (kinds.add(warning.code()) || warnings.size() <= MOST_WARNINGS) {
        lines.add(caution(warning));
      } else {
        leftOut++;
      }
    }
    if (leftOut > 0) {
      lines.add(Message.of("caution.more").with("count", leftOut));
    }
    return lines;
  }

  public static Message firstFew(List<?> items, int most) {
    List<Object> shown = new ArrayList<>(items.subList(0, Math.min(items.size(), most)));
    if (items.size() > most) {
      shown.add(Message.of("and_more").with("count", items.size() - most));
    }
    return Message.commas(shown);
  }

  public static Message caution(Object text) {
    return Message.of("caution").with("text", text);
  }

  /** The world's rules and settings under which a shot will not go as predicted. */
  public static List<Message> gameRules(HostWorld world) {
    List<Message> lines = new ArrayList<>();
    if (!world.tntExplodes()) {
      lines.add(caution(Message.of("rule.tnt_explodes")));
    }
    if (!world.settingsNotFollowed().isEmpty()) {
      Message settings = Message.commas(world.settingsNotFollowed());
      lines.add(caution(Message.of("rule.not_followed").with("settings", settings)));
    }
    return lines;
  }
}
