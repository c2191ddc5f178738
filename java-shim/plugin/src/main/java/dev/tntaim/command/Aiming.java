package dev.tntaim.command;

import dev.tntaim.engine.Aim;
import dev.tntaim.engine.Cannon;
import dev.tntaim.engine.Cell;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.Facing;
import dev.tntaim.engine.Landscape;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.Scatter;
import dev.tntaim.engine.Target;
import dev.tntaim.engine.Vec3;
import dev.tntaim.preview.Ink;
import dev.tntaim.preview.Sketch;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code aim}: the settings for a target. */
final class Aiming {
  private Aiming() {}

  static void atSight(Call call, Gaze gaze) throws IOException {
    call.use(gaze.pose().world());
    Message none = Message.of("aim.no_block").with("max", call.config().aim().lookDistance());
    at(call, gaze.target().orElseThrow(() -> new Refusal(none)));
  }

  static void at(Call call, Target target) throws IOException {
    Chosen chosen = Choosing.facing(call, call.pose(), target);
    Options options = call.options().withTop(1 + call.config().aim().alternatives());
    Landscape terrain = call.terrain(chosen.world());
    Aim aim = call.compute(call.engine().solve(terrain, chosen.cannon(), target, options));
    call.session().choose(chosen.aimedAt(target, aim));
    call.say(answer(chosen, target, aim, options.tolerance()));
    call.draw(
        sketch -> {
          draw(sketch, target, aim, options.tolerance());
          Choosing.outline(sketch, chosen.cannon());
        });
  }

  static void draw(Sketch sketch, Target target, Aim aim, double tolerance) {
    Vec3 point = target.point();
    if (target.anyHeight() && !aim.solutions().isEmpty()) {
      point = new Vec3(point.x(), aim.solutions().getFirst().end().position().y(), point.z());
    }
    sketch.target(point, tolerance).arcs(aim.arcs(), aim.reachable() ? Ink.HIT : Ink.MISS);
  }

  private static List<Message> answer(Chosen chosen, Target target, Aim aim, double tolerance) {
    List<Message> lines = new ArrayList<>();
    Diagnostic reason = aim.reason();
    lines.add(
        Message.of(aim.reachable() ? "aim.reachable" : "aim.unreachable")
            .with("target", Phrases.place(target))
            .with("why", reason == null ? "" : reason));
    if (!aim.solutions().isEmpty()) {
      lines.addAll(best(chosen.cannon(), target, aim, tolerance));
      aim.solutions().stream()
          .skip(1)
          .forEach(other -> lines.add(alternative(chosen.cannon(), other)));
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
    lines.add(
        Message.of(aim.reachable() ? "aim.setting" : "aim.nearest")
            .with("setting", Phrases.build(cannon, best.setting())));
    lines.add(Message.of("aim.end").with("end", Phrases.end(best.end())));
    lines.add(
        Message.of("aim.miss")
            .with("miss", Phrases.tenths(best.miss()))
            .with("parts", Phrases.miss(best.gunner(), target.anyHeight())));
    Scatter scatter = best.scatter();
    if (scatter != null && aim.reachable()) {
      lines.add(Phrases.scatter(scatter, tolerance));
    }
    return lines;
  }

  private static Message alternative(Cannon cannon, Aim.Solution solution) {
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
        .with("setting", Phrases.offer(cannon, solution.setting()))
        .with("facts", Message.commas(facts));
  }

  /** Says that the cannon is only imagined, and offers to fix it there or on the target's line. */
  private static Message firstCannon(Chosen chosen, Target target, @Nullable Diagnostic reason) {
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
