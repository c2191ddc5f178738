package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Blast;
import dev.tntaim.cannon.BrokenBlock;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Prediction;
import dev.tntaim.cannon.Setting;
import dev.tntaim.cannon.Spread;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.Places;
import dev.tntaim.command.cannon.KnownNames;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.Spawn;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Message;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** {@code set}, {@code predict}, {@code spread} and {@code blast}: what one setting does. */
public final class PredictCommands {
  private static final int MOST_LINES = 6;
  private static final int SPREAD_SHOTS = 1000;
  private static final int BURSTS_DRAWN = 120;

  private PredictCommands() {}

  public static void register(Commands commands, KnownNames names) {
    // Only the chosen cannon knows its dials, and a command typed just before may change that.
    var dials =
        Arguments.phrase(
            "dials", String.class, (sender, text) -> text, Arguments.orIntact(names.dialValues()));
    commands.request(
        commands.named("set", Permission.SET).argument(dials).flag(Commands.INTACT),
        (call, arguments) -> set(call, arguments.get(dials)));
    commands.request(
        commands.named("predict", Permission.PREDICT).flag(Commands.INTACT),
        (call, arguments) -> predict(call));
    commands.request(
        commands.named("spread", Permission.SPREAD).flag(Commands.INTACT),
        (call, arguments) -> spread(call));
    var point = Places.point(commands.services());
    commands.request(
        commands.named("blast", Permission.BLAST).argument(point),
        (call, arguments) -> {
          Optional<Vec3> feet = Arguments.given(arguments, point);
          if (feet.isPresent()) {
            blastAt(call, feet.get());
          } else {
            blast(call);
          }
        });
  }

  private static void set(Call call, String text) throws IOException {
    ChosenCannon chosen = UseCommand.current(call);
    Setting setting = call.finish(call.operations().set(chosen.cannon(), chosen.setting(), text));
    call.session().choose(chosen.turnedTo(setting));
    if (call.may(Permission.PREDICT)) {
      predict(call);
    } else {
      call.say(heading(chosen, setting));
    }
  }

  private static void predict(Call call) throws IOException {
    ChosenCannon chosen = UseCommand.current(call);
    TerrainSource terrain = call.terrain(chosen.world());
    Prediction prediction =
        call.compute(
            call.engine().predict(terrain, chosen.cannon(), chosen.setting(), call.options()));
    List<Message> lines = new ArrayList<>();
    lines.add(heading(chosen, prediction.setting()));
    lines.addAll(Dispensers.lines(chosen.cannon(), prediction.setting()));
    lines.addAll(firstFew(prediction.arrivals(), one -> arrival(chosen.cannon(), one)));
    if (chosen.cannon().machine() && prediction.arrivals().isEmpty()) {
      lines.add(Message.of("predict.no_payload"));
    }
    lines.addAll(firstFew(prediction.stacks(), PredictCommands::stack));
    Optional<ControlGuide> guide = ControlGuide.of(call, chosen);
    guide.ifPresent(controls -> lines.addAll(controls.lines()));
    lines.addAll(cautions(chosen, prediction));
    call.say(lines);
    Target target = chosen.target();
    call.draw(
        drawing -> {
          if (target != null && !target.anyHeight()) {
            drawing.target(target.point(), call.config().aim().tolerance());
          }
          UseCommand.outline(drawing.arcs(prediction.arcs(), DotStyle.FLIGHT), chosen.cannon());
          Dispensers.mark(drawing, chosen.cannon(), prediction.setting());
        });
    guide.ifPresent(ControlGuide::watch);
  }

  private static void spread(Call call) throws IOException {
    ChosenCannon chosen = UseCommand.current(call);
    Target target = chosen.target();
    Options options = call.options().withShots(SPREAD_SHOTS);
    TerrainSource terrain = call.terrain(chosen.world());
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
        drawing -> {
          boolean level = target != null && target.anyHeight();
          Vec3 centre = level ? spread.nominal().position() : spread.centre();
          drawing
              .ring(centre, spread.scatter().radius95(), DotStyle.HIT)
              .arcs(spread.arcs(), DotStyle.FLIGHT);
          for (int i = 0; i < Math.min(BURSTS_DRAWN, spread.ends().size()); i++) {
            drawing.point(spread.ends().get(i).position(), DotStyle.SCATTER);
          }
        });
  }

  /** The blocks that the whole shot breaks. */
  private static void blast(Call call) throws IOException {
    ChosenCannon chosen = UseCommand.current(call);
    TerrainSource terrain = call.terrain(chosen.world());
    Blast.OfShot blast =
        call.compute(
            call.engine().damage(terrain, chosen.cannon(), chosen.setting(), call.options()));
    Prediction prediction = blast.shot();
    List<Message> lines = new ArrayList<>();
    lines.add(heading(chosen, prediction.setting()));
    lines.add(counts(blast.certain(), blast.possible()));
    lines.addAll(cautions(chosen, prediction));
    call.say(lines);
    call.draw(drawing -> mark(drawing.arcs(prediction.arcs(), DotStyle.FLIGHT), blast.blocks()));
  }

  /** The blocks that one TNT would break. */
  private static void blastAt(Call call, Vec3 feet) {
    TerrainSource terrain = call.terrain(call.world());
    Blast blast =
        call.compute(call.engine().blast(terrain, feet, Spawn.USUAL_POWER, call.options()));
    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("blast.one").with("place", Phrases.place(feet)));
    lines.add(counts(blast.certain(), blast.possible()));
    lines.addAll(Phrases.cautions(false, blast.warnings()));
    lines.addAll(Phrases.gameRules(call.world()));
    call.say(lines);
    call.draw(drawing -> mark(drawing.cross(feet, DotStyle.FLIGHT), blast.blocks()));
  }

  private static Message heading(ChosenCannon chosen, Setting setting) {
    return Message.of("predict.heading")
        .with("name", chosen.name())
        .with("setting", Phrases.build(chosen.cannon(), setting));
  }

  private static List<Message> cautions(ChosenCannon chosen, Prediction prediction) {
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

  private static Message arrival(Cannon cannon, Prediction.Arrival arrival) {
    return Message.of(arrival.count() == 1 ? "predict.arrival" : "predict.arrivals")
        .with("group", cannon.groups().isEmpty() ? Message.of("predict.payload") : arrival.group())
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
  private static Message counts(int certain, int possible) {
    return certain + possible == 0
        ? Message.of("blast.nothing")
        : Message.of("blast.counts").with("certain", certain).with("possible", possible);
  }

  /** A dot inside a block cannot be seen, so it sits on top. */
  private static void mark(Drawing drawing, List<BrokenBlock> broken) {
    for (BrokenBlock block : broken) {
      Vec3 top = block.cell().centre().plus(new Vec3(0, 0.6, 0));
      drawing.point(top, block.certain() ? DotStyle.MISS : DotStyle.TARGET);
    }
  }
}
