package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.operation.Sites;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Term;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** {@code site}: where to stand the chosen cannon so that it hits. */
public final class SiteCommand {
  private static final int OFFERED = 3;

  private SiteCommand() {}

  public static void register(Commands commands) {
    Aiming.register(
        commands,
        Permission.SITE,
        EnumSet.of(AimWords.Flag.TOLERANCE, AimWords.Flag.FROM, AimWords.Flag.INTACT),
        Arguments.Offers.NONE,
        (call, targets, words) -> run(call, targets.getFirst(), words));
  }

  private static void run(Call call, Target target, AimWords words) throws IOException {
    ChosenCannon chosen = UseCommand.current(call);
    if (chosen.cannon().learned() != null) {
      throw new Refusal("build.learned");
    }
    Options options = words.options(call, chosen.world()).withTop(OFFERED);
    TerrainSource terrain = call.terrain(chosen.world());
    Vec3 from = DesignCommand.spot(call, words.from());
    Sites found =
        call.compute(call.operations().sites(terrain, chosen.cannon(), target, from, options));
    Diagnostic reason = found.reason();
    if (reason != null) {
      throw new Refusal(Message.just(reason));
    }
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("site.title").with("name", chosen.name()).with("target", Phrases.place(target)));
    found.sites().forEach(site -> lines.add(line(chosen, site)));
    lines.addAll(Phrases.gameRules(chosen.world()));
    call.say(lines);
    call.draw(drawing -> found.sites().forEach(site -> drawing.target(site.origin().centre(), 1)));
  }

  private static Message line(ChosenCannon chosen, Sites.Site site) {
    String origin = Phrases.place(site.origin());
    String facing = Phrases.word(site.facing());
    Message where = Message.of("site.place").with("place", origin).with("facing", new Term(facing));
    return Message.of("site.line")
        .with("place", Link.running(where, "use " + chosen.name() + " " + origin + " " + facing))
        .with("chance", Phrases.percent(site.hitChance()))
        .with("count", site.tnt())
        .with("gap", site.gap() == 0 ? "" : site.gap());
  }
}
