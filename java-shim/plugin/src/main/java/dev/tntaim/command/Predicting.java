package dev.tntaim.command;

import dev.tntaim.Permission;
import dev.tntaim.engine.Blast;
import dev.tntaim.engine.BrokenBlock;
import dev.tntaim.engine.Cell;
import dev.tntaim.engine.Landscape;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.Prediction;
import dev.tntaim.engine.Setting;
import dev.tntaim.engine.Spread;
import dev.tntaim.engine.Target;
import dev.tntaim.engine.Vec3;
import dev.tntaim.host.Spawn;
import dev.tntaim.preview.Ink;
import dev.tntaim.preview.Sketch;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** {@code set}, {@code predict}, {@code spread} and {@code blast}: what one setting does. */
final class Predicting {
  private static final int MOST_LINES = 6;
  private static final int SPREAD_SHOTS = 1000;
  private static final int BURSTS_DRAWN = 120;

  private Predicting() {}

  static void set(Call call, String text) throws IOException {
    Chosen chosen = Choosing.current(call);
    Map<String, String> values = new LinkedHashMap<>(chosen.setting());
    values.putAll(Typed.dialValues(text, chosen.cannon().dials()));
    Setting setting = call.finish(call.engine().set(chosen.cannon(), values));
    call.session().choose(chosen.turnedTo(setting));
    if (call.may(Permission.PREDICT)) {
      predict(call);
    } else {
      call.say(heading(chosen, setting));
    }
  }

  static void predict(Call call) throws IOException {
    Chosen chosen = Choosing.current(call);
    Prediction prediction = run(call, chosen);
    List<Message> lines = new ArrayList<>();
    lines.add(heading(chosen, prediction.setting()));
    lines.addAll(firstFew(prediction.arrivals(), Predicting::arrival));
    lines.addAll(firstFew(prediction.stacks(), Predicting::stack));
    lines.addAll(cautions(chosen, prediction));
    call.say(lines);
    Target target = chosen.target();
    call.draw(
        sketch -> {
          if (target != null && !target.anyHeight()) {
            sketch.target(target.point(), call.config().aim().tolerance());
          }
          Choosing.outline(sketch.arcs(prediction.arcs(), Ink.FLIGHT), chosen.cannon());
        });
  }

  static void spread(Call call) throws IOException {
    Chosen chosen = Choosing.current(call);
    Target target = chosen.target();
    Options options = call.options().withShots(SPREAD_SHOTS);
    Landscape terrain = call.terrain(chosen.world());
    Spread spread =
        call.compute(
            call.engine().spread(terrain, chosen.cannon(), chosen.setting(), target, options));
    List<Message> lines = new ArrayList<>();
    lines.add(heading(chosen, spread.setting()));
    lines.add(
        Message.of(target == null ? "spread.about_end" : "spread.about_target")
            .with("shots", spread.ends().size())
            .with(
                "place", target == null ? Phrases.place(spread.centre()) : Phrases.place(target)));
    lines.add(Phrases.scatter(spread.scatter(), options.tolerance()));
    lines.addAll(Phrases.cautions(spread.modified(), spread.warnings()));
    lines.addAll(Phrases.gameRules(chosen.world()));
    call.say(lines);
    call.draw(
        sketch -> {
          boolean level = target != null && target.anyHeight();
          Vec3 centre = level ? spread.nominal().position() : spread.centre();
          sketch.ring(centre, spread.scatter().radius95(), Ink.HIT).arcs(spread.arcs(), Ink.FLIGHT);
          for (int i = 0; i < Math.min(BURSTS_DRAWN, spread.ends().size()); i++) {
            sketch.point(spread.ends().get(i), Ink.SCATTER);
          }
        });
  }

  /** The blocks that the whole shot breaks. */
  static void blast(Call call) throws IOException {
    Chosen chosen = Choosing.current(call);
    Prediction prediction = run(call, chosen);
    List<Message> lines = new ArrayList<>();
    lines.add(heading(chosen, prediction.setting()));
    lines.addAll(damage(prediction.broken()));
    lines.addAll(cautions(chosen, prediction));
    call.say(lines);
    call.draw(sketch -> mark(sketch.arcs(prediction.arcs(), Ink.FLIGHT), prediction.broken()));
  }

  /** The blocks that one TNT would break. */
  static void blastAt(Call call, String where) {
    Coordinates place = Coordinates.parse(where, call);
    Vec3 feet = place.alone().exactPoint();
    Landscape terrain = call.terrain(call.world());
    Blast blast =
        call.compute(call.engine().blast(terrain, feet, Spawn.USUAL_POWER, call.options()));
    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("blast.one").with("place", Phrases.place(feet)));
    lines.addAll(damage(blast.broken()));
    lines.addAll(Phrases.cautions(false, blast.warnings()));
    lines.addAll(Phrases.gameRules(call.world()));
    call.say(lines);
    call.draw(sketch -> mark(sketch.cross(feet, Ink.FLIGHT), blast.broken()));
  }

  private static Prediction run(Call call, Chosen chosen) {
    Landscape terrain = call.terrain(chosen.world());
    return call.compute(
        call.engine().predict(terrain, chosen.cannon(), chosen.setting(), call.options()));
  }

  private static Message heading(Chosen chosen, Setting setting) {
    return Message.of("predict.heading")
        .with("name", chosen.name())
        .with("setting", Phrases.build(chosen.cannon(), setting));
  }

  private static List<Message> cautions(Chosen chosen, Prediction prediction) {
    List<Message> lines = new ArrayList<>();
    if (prediction.selfDamage()) {
      lines.add(Phrases.caution(Message.of("caution.self_damage")));
    }
    lines.addAll(Phrases.cautions(prediction.modified(), prediction.warnings()));
    lines.addAll(Phrases.gameRules(chosen.world()));
    if (chosen.provisional()) {
      lines.add(Message.of("aside").with("text", Phrases.standing(chosen)));
    }
    return lines;
  }

  private static Message arrival(Prediction.Arrival arrival) {
    return Message.of(arrival.count() == 1 ? "predict.arrival" : "predict.arrivals")
        .with("group", arrival.group())
        .with("count", arrival.count())
        .with("end", Phrases.end(arrival.end()));
  }

  private static Message stack(Prediction.SandStack stack) {
    return Message.of("predict.stack")
        .with("height", stack.height())
        .with("place", Phrases.place(new Cell(stack.x(), stack.bottom(), stack.z())));
  }

  private static <T> List<Message> firstFew(List<T> items, Function<T, Message> line) {
    List<Message> lines = new ArrayList<>(items.stream().limit(MOST_LINES).map(line).toList());
    if (items.size() > MOST_LINES) {
      lines.add(Message.of("and_more").with("count", items.size() - MOST_LINES));
    }
    return lines;
  }

  /** Counts only: to name the blocks would show a player the ores under the ground. */
  private static List<Message> damage(List<BrokenBlock> broken) {
    long certain = broken.stream().filter(BrokenBlock::certain).count();
    return List.of(
        broken.isEmpty()
            ? Message.of("blast.nothing")
            : Message.of("blast.counts")
                .with("certain", certain)
                .with("possible", broken.size() - certain));
  }

  /** A dot inside a block cannot be seen, so it sits on top. */
  private static void mark(Sketch sketch, List<BrokenBlock> broken) {
    for (BrokenBlock block : broken) {
      Vec3 top = block.cell().centre().plus(new Vec3(0, 0.6, 0));
      sketch.point(top, block.certain() ? Ink.MISS : Ink.TARGET);
    }
  }
}
