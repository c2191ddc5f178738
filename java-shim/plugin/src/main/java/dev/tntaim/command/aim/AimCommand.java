package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Scatter;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.Places;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.config.Config;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.Place;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Facing;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code aim}: the settings for a target. */
public final class AimCommand {
  private AimCommand() {}

  public static void register(Commands commands) {
    var typed =
        Arguments.optionalPhrase(
            "target",
            (sender, text) -> {
              Place place = Places.alone(commands.services(), sender, text);
              return new Target(place.point(), place.anyHeight());
            },
            Arguments.orIntact(
                (context, before) ->
                    before.size() == 1
                        ? List.of("~", "any")
                        : before.size() < 3 ? List.of("~") : List.of()));
    commands.add(
        commands.named("aim", Permission.AIM).argument(typed).flag(Commands.INTACT),
        context -> {
          Sender sender = context.sender();
          Optional<Target> target = Arguments.given(context, typed);
          Commands.Action action =
              target.isPresent()
                  ? (call, arguments) -> at(call, target.get())
                  : atSight(sender, commands.services().config());
          commands
              .sessions()
              .start(sender, RequestSlot.MAIN, "aim", Commands.work(context, action));
        });
  }

  /** Call on the thread that owns the sender. */
  private static Commands.Action atSight(Sender sender, Config config) {
    if (!(sender instanceof Viewer player)) {
      throw new Refusal("aim.console");
    }
    Gaze gaze = Gaze.of(player, config.aim().lookDistance());
    return (call, arguments) -> {
      call.use(gaze.pose().world());
      Message none = Message.of("aim.no_block").with("max", config.aim().lookDistance());
      at(call, gaze.target().orElseThrow(() -> new Refusal(none)));
    };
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

  private static void at(Call call, Target target) throws IOException {
    ChosenCannon before = UseCommand.toAim(call, call.pose());
    Options options = call.options().withTop(1 + call.config().aim().alternatives());
    Aim aim =
        call.compute(
            solve(call, call.terrain(before.world()), before, call.pose(), target, options));
    ChosenCannon chosen = before.aimedAt(target, aim);
    call.session().choose(chosen);
    Optional<ControlGuide> guide =
        aim.solutions().isEmpty() ? Optional.empty() : ControlGuide.of(call, chosen);
    call.say(
        answer(chosen, target, aim, options, guide.map(ControlGuide::lines).orElse(List.of())));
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

  private static List<Message> answer(
      ChosenCannon chosen, Target target, Aim aim, Options options, List<Message> controls) {
    List<Message> lines = new ArrayList<>();
    Diagnostic reason = aim.reason();
    lines.add(
        Message.of(aim.reachable() ? "aim.reachable" : "aim.unreachable")
            .with("target", Phrases.place(target))
            .with("why", reason == null ? "" : reason));
    if (!aim.solutions().isEmpty()) {
      lines.addAll(best(chosen.cannon(), target, aim, options.tolerance()));
      lines.addAll(controls);
      aim.solutions().stream()
          .skip(1)
          .forEach(other -> lines.add(alternative(chosen.cannon(), other, options)));
    }
    lines.addAll(Phrases.cautions(aim.modified(), aim.warnings()));
    lines.addAll(Phrases.gameRules(chosen.world()));
    if (chosen.provisional()) {
      lines.add(firstCannon(chosen, target, reason));
    }
    return lines;
  }

  private static List<Message> best(Cannon cannon, Target target, Aim aim, double tolerance) {
    Aim.Solution best = aim.solutions().getFirst();
    List<Message> lines = new ArrayList<>();
    Scatter scatter = best.scatter();
    // Out of reach, the likeliest to hit comes first, and may not be the nearest.
    String nearest = scatter != null && scatter.hitChance() > 0 ? "aim.best_chance" : "aim.nearest";
    lines.add(
        Message.of(aim.reachable() ? "aim.setting" : nearest)
            .with("setting", Phrases.build(cannon, best.setting())));
    lines.addAll(Dispensers.lines(cannon, best.setting()));
    lines.add(Message.of("aim.end").with("end", Phrases.end(best.end())));
    lines.add(
        Message.of("aim.miss")
            .with("miss", Phrases.tenths(best.miss()))
            .with("parts", Phrases.miss(best.gunner(), target.anyHeight())));
    if (scatter != null && (aim.reachable() || scatter.hitChance() > 0)) {
      lines.add(Phrases.scatter(scatter, tolerance));
    }
    return lines;
  }

  private static Message alternative(Cannon cannon, Aim.Solution solution, Options options) {
    List<Message> facts = new ArrayList<>();
    facts.add(Message.of("aim.other.miss").with("miss", Phrases.tenths(solution.miss())));
    Scatter scatter = solution.scatter();
    if (scatter != null) {
      facts.add(
          Message.of("aim.other.chance").with("chance", Phrases.percent(scatter.hitChance())));
    }
    if (solution.selfDamage()) {
      facts.add(Message.of("breaks_cannon"));
    }
    return Message.of("aim.other")
        .with("setting", Phrases.offer(cannon, solution.setting(), options.intact()))
        .with("facts", Message.commas(facts));
  }

  /** Says that the cannon is only imagined, and offers to fix it there or on the target's line. */
  private static Message firstCannon(
      ChosenCannon chosen, Target target, @Nullable Diagnostic reason) {
    Cell origin = Objects.requireNonNull(chosen.cannon().origin());
    Facing facing = Objects.requireNonNull(chosen.cannon().facing());
    Function<Cell, String> use =
        cell -> "use " + chosen.name() + " " + Phrases.place(cell) + " " + Phrases.word(facing);
    List<Link> links = new ArrayList<>();
    links.add(Link.running("aim.keep", use.apply(origin)));
    if (reason != null && reason.code().equals("off_line")) {
      Cell goal = target.point().cell();
      Cell inLine =
          facing == Facing.EAST || facing == Facing.WEST
              ? new Cell(origin.x(), origin.y(), goal.z())
              : new Cell(goal.x(), origin.y(), origin.z());
      links.add(Link.running("aim.line_up", use.apply(inLine)));
    }
    return Message.of("aim.first_cannon")
        .with("standing", Phrases.standing(chosen))
        .with("links", Message.spaces(links));
  }
}
