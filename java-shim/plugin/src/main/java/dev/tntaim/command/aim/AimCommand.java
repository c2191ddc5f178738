package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Design;
import dev.tntaim.cannon.Dial;
import dev.tntaim.cannon.Scatter;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.cannon.KnownNames;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.Pose;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Facing;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code aim}: the settings for a target. */
public final class AimCommand {
  /** Below this, a player with no cannon gets one designed in place of the bundled one. */
  private static final double GOOD_CHANCE = 0.9;

  private static final int FEW_CANDIDATES = 4;

  private AimCommand() {}

  public static void register(Commands commands, KnownNames names) {
    Set<AimWords.Flag> flags = EnumSet.complementOf(EnumSet.of(AimWords.Flag.FROM));
    Aiming.register(
        commands,
        Permission.AIM,
        flags,
        names.dialValues(),
        (call, targets, words) -> {
          if (words.has(AimWords.Flag.TARGETS)) {
            atEach(call, targets, words);
          } else {
            at(call, targets.getFirst(), words);
          }
        });
    commands.aside(
        commands.named("aim", Permission.AIM).literal("more"),
        (call, arguments) -> ShortAnswer.sayWhole(call));
  }

  /** A cannon that nobody picked is stood anew before the player, turned toward the target. */
  static Job<Aim> solve(
      Call call,
      TerrainSource terrain,
      ChosenCannon chosen,
      @Nullable Pose pose,
      Target target,
      Options options) {
    Vec3 feet = chosen.provisional() && pose != null ? pose.feet() : null;
    return call.engine().solve(terrain, chosen.cannon(), feet, target, options);
  }

  private static void at(Call call, Target target, AimWords words) throws IOException {
    ChosenCannon before = UseCommand.toAim(call, call.pose());
    Options options =
        optionsFor(call, before, words).withTop(1 + call.config().aim().alternatives());
    Aim aim =
        call.compute(
            solve(call, call.terrain(before.world()), before, call.pose(), target, options),
            soFar -> soFar(before.cannon(), soFar.solutions().getFirst()));
    Diagnostic reason = aim.reason();
    if (before.provisional() && !hitsOften(aim) && mayDesign(call, words)) {
      Design design = DesignCommand.attempt(call, target, options);
      Design.Found found = design.found();
      if (found != null) {
        DesignCommand.adopt(call, target, found, design.warnings(), options, true);
        return;
      }
      reason = design.reason();
    }
    ChosenCannon chosen = before.aimedAt(target, aim);
    call.session().choose(chosen);
    Optional<ControlGuide> guide =
        aim.solutions().isEmpty() ? Optional.empty() : ControlGuide.of(call, chosen);
    AimReport report =
        new AimReport(chosen, target, aim, options, remedies(call, chosen, target, reason));
    ShortAnswer answer =
        aim.reachable()
            ? report.inReach(todo(call, chosen, aim, guide))
            : report.outOfReach(reason);
    guide.ifPresent(
        controls -> {
          answer.cautions(controls.cautions());
          answer.details(controls.tasks());
        });
    if (chosen.provisional() && !aim.reachable()) {
      answer.ifRoom(imagined(chosen));
    }
    answer.say(call);
    call.draw(
        drawing -> {
          draw(drawing, target, aim, options.tolerance());
          UseCommand.outline(drawing, chosen.cannon());
          aim.solutions().stream()
              .limit(1)
              .forEach(best -> Dispensers.mark(drawing, chosen.cannon(), best.setting()));
        });
    guide.ifPresent(ControlGuide::watch);
  }

  static void draw(Drawing drawing, Target target, Aim aim, double tolerance) {
    Vec3 point = target.point();
    if (target.anyHeight() && !aim.solutions().isEmpty()) {
      point = new Vec3(point.x(), aim.solutions().getFirst().end().position().y(), point.z());
    }
    drawing
        .target(point, tolerance)
        .arcs(aim.arcs(), aim.reachable() ? DotStyle.HIT : DotStyle.MISS);
  }

  private static void atEach(Call call, List<Target> targets, AimWords words) throws IOException {
    ChosenCannon chosen = UseCommand.current(call);
    Options options = optionsFor(call, chosen, words).withTop(1);
    List<Aim> aims =
        call.compute(
            call.engine()
                .solveEach(call.terrain(chosen.world()), chosen.cannon(), targets, options));
    List<Message> lines = new ArrayList<>();
    for (int i = 0; i < aims.size(); i++) {
      lines.add(new AimReport(chosen, targets.get(i), aims.get(i), options, List.of()).oneLine());
    }
    if (aims.size() < targets.size()) {
      lines.add(Message.of("aim.rest_unfinished").with("count", targets.size() - aims.size()));
    }
    lines.addAll(Phrases.gameRules(chosen.world()));
    lines.addAll(
        Phrases.cautions(
            aims.stream().anyMatch(Aim::modified),
            aims.stream().flatMap(aim -> aim.warnings().stream()).distinct().toList()));
    call.say(lines);
  }

  /** Without a delay to turn, a machine's settings end far apart, and only the nearest may hit. */
  private static Options optionsFor(Call call, ChosenCannon chosen, AimWords words) {
    Options options = words.options(call, chosen.world());
    Cannon cannon = chosen.cannon();
    boolean coarse =
        cannon.machine()
            && cannon.dials().stream().allMatch(dial -> dial.kind() == Dial.Kind.COUNT);
    return coarse ? options.withCandidates(FEW_CANDIDATES) : options;
  }

  private static Message soFar(Cannon cannon, Aim.Solution best) {
    return Message.of("aim.so_far")
        .with("setting", Phrases.brief(cannon, best.setting()))
        .with("miss", Phrases.tenths(best.miss()));
  }

  private static boolean hitsOften(Aim aim) {
    Scatter scatter = aim.reachable() ? aim.solutions().getFirst().scatter() : null;
    return scatter != null && scatter.hitChance() >= GOOD_CHANCE;
  }

  /** Any other flag is about the cannon that is there. */
  private static boolean mayDesign(Call call, AimWords words) {
    return call.pose() != null && call.may(Permission.DESIGN) && words.hasOnly(DesignCommand.FLAGS);
  }

  private static List<Object> todo(
      Call call, ChosenCannon chosen, Aim aim, Optional<ControlGuide> guide) {
    List<Object> parts =
        new ArrayList<>(Dispensers.lines(chosen.cannon(), aim.solutions().getFirst().setting()));
    guide.flatMap(ControlGuide::summary).ifPresent(parts::add);
    if (chosen.provisional()) {
      parts.add(imagined(chosen));
      if (call.pose() != null && call.may(Permission.DESIGN) && call.may(Permission.BUILD)) {
        parts.add(Link.running("aim.build", "build"));
      }
    }
    return parts;
  }

  private static List<Link> remedies(
      Call call, ChosenCannon chosen, Target target, @Nullable Diagnostic reason) {
    List<Link> links = new ArrayList<>();
    Map<String, String> move = reason == null ? Map.of() : reason.args();
    if (move.containsKey("origin") && move.containsKey("facing") && call.may(Permission.USE)) {
      String use =
          String.join(" ", "use", chosen.name().text(), move.get("origin"), move.get("facing"));
      links.add(Link.running("aim.move", use));
    }
    boolean throwsTnt =
        chosen.cannon().groups().stream().allMatch(group -> group.entity() == EntityKind.TNT);
    if (!chosen.provisional() && throwsTnt && call.may(Permission.DESIGN)) {
      links.add(Link.running("aim.design", "design " + Phrases.typed(target)));
    }
    return links;
  }

  /** Says that the cannon is only imagined, and offers to fix it there. */
  private static Message imagined(ChosenCannon chosen) {
    Cell origin = Objects.requireNonNull(chosen.cannon().origin());
    Facing facing = Objects.requireNonNull(chosen.cannon().facing());
    String use = "use " + chosen.name() + " " + Phrases.place(origin) + " " + Phrases.word(facing);
    return Message.of("aim.first_cannon")
        .with("standing", Phrases.standing(chosen))
        .with("keep", Link.running("aim.keep", use));
  }
}
