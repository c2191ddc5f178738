package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Design;
import dev.tntaim.cannon.Setting;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.cannon.CannonLookup;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.engine.EngineException;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code design}: a wired cannon for a target, beside the player. */
public final class DesignCommand {

  static final Set<AimWords.Flag> FLAGS = Set.of(AimWords.Flag.TOLERANCE, AimWords.Flag.MAX_TNT);

  private static final int NEARBY_SHOWN = 8;
  private static final int BESIDE = 16;

  private DesignCommand() {}

  public static void register(Commands commands) {
    Set<AimWords.Flag> flags = EnumSet.copyOf(FLAGS);
    flags.add(AimWords.Flag.FROM);
    Aiming.register(
        commands,
        Permission.DESIGN,
        flags,
        Arguments.Offers.NONE,
        (call, targets, words) -> run(call, targets.getFirst(), words));
  }

  /** For a player who has only aimed: chooses a design and says so, or refuses. */
  public static void anywhere(Call call, Target target) throws IOException {
    Options options = call.options();
    conclude(call, target, attempt(call, target, options), options);
  }

  private static void run(Call call, Target target, AimWords words) throws IOException {
    Options options = words.options(call, Aiming.cannonsWorld(call));
    conclude(call, target, design(call, target, spot(call, words.from()), options), options);
  }

  private static void conclude(Call call, Target target, Design design, Options options)
      throws IOException {
    Design.Found found = design.found();
    if (found != null) {
      adopt(call, target, found, design.warnings(), options, false);
      return;
    }
    Diagnostic reason = Objects.requireNonNull(design.reason());
    String site = reason.args().get("site");
    Object there =
        site == null
            ? ""
            : Link.running("design.there", "design " + Phrases.typed(target) + " --from " + site);
    throw new Refusal(
        Message.of("design.none")
            .with("target", Phrases.place(target))
            .with("why", reason)
            .with("there", there));
  }

  /** Beside the player, or else at any site. If neither will do, it says why not the first. */
  static Design attempt(Call call, Target target, Options options) {
    Vec3 spot = spot(call, null);
    Design beside = unrefused(() -> design(call, target, spot, options));
    if (beside.found() != null || target.anyHeight()) {
      return beside;
    }
    Design elsewhere = unrefused(() -> design(call, target, null, options));
    return elsewhere.found() == null ? beside : elsewhere;
  }

  private static Design unrefused(Supplier<Design> design) {
    try {
      return design.get();
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof EngineException refused
          && refused.kind() == EngineException.Kind.BAD_INPUT) {
        return new Design(null, refused.diagnostic(), List.of());
      }
      throw failure;
    }
  }

  private static Design design(Call call, Target target, @Nullable Vec3 from, Options options) {
    TerrainSource terrain = call.terrain(Aiming.cannonsWorld(call));

    Vec3 point = target.point();
    if (target.anyHeight()) {
      if (from == null) {
        throw new Refusal("place.needs_height");
      }
      point = new Vec3(point.x(), from.y(), point.z());
    }
    return call.compute(call.engine().design(terrain, point, from, options));
  }

  /** The one that was given; or else the ground under the player, who may be flying. */
  static @Nullable Vec3 spot(Call call, @Nullable Vec3 given) {
    Pose pose = call.pose();
    if (given != null || pose == null) {
      return given;
    }
    HostWorld world = pose.world();
    Pose down = new Pose(world, pose.feet(), pose.feet().plus(new Vec3(0, 0.5, 0)), 0, 90);
    int height = world.info().maxY() - world.info().minY();
    Optional<Sight> ground =
        call.awaitServer(
            call.services()
                .poses()
                .at(call.player(), 1, () -> world.terrain().lookedAt(down, height)));
    Vec3 feet = pose.feet();
    return ground.map(seen -> new Vec3(feet.x(), seen.block().y() + 1, feet.z())).orElse(feet);
  }

  /**
   * Chooses it, says so, and draws it.
   *
   * @param provisional the next aim starts afresh
   */
  static void adopt(
      Call call,
      Target target,
      Design.Found found,
      List<Diagnostic> warnings,
      Options options,
      boolean provisional)
      throws IOException {
    Cannon cannon = found.cannon();
    HostWorld world = Aiming.cannonsWorld(call);
    Map<String, String> setting = cannon.defaults().values();
    ChosenCannon.Aimed aimed = new ChosenCannon.Aimed(target, List.of(setting));
    ChosenCannon chosen =
        new ChosenCannon(
            new CannonLookup(call).draft(cannon), cannon, world, provisional, setting, aimed);
    call.session().choose(chosen);

    ShortAnswer answer = new ShortAnswer(ShortAnswer.IN_REACH);
    answer.line(List.of(Message.of("design.reachable").with("target", Phrases.place(target))));
    answer.line(
        List.of(
            Message.of("design.cannon")
                .with("place", Phrases.place(found.corner()))
                .with("away", away(call, found))
                .with("setting", Phrases.brief(cannon, cannon.defaults()))
                .with("count", found.tnt())));
    answer.line(
        List.of(
            Message.of("aim.end").with("end", Phrases.end(found.end())),
            Phrases.scatter(found.scatter(), options.tolerance())));
    if (call.may(Permission.BUILD)) {
      answer.line(
          List.of(
              Link.running("build.offer", "build"),
              Link.running("build.materials_link", "build materials")));
    }
    answer.cautions(Phrases.gameRules(world));
    answer.cautions(Phrases.cautions(false, warnings));
    answer.details(
        found.nearby().stream().limit(NEARBY_SHOWN).map(one -> nearby(cannon, one)).toList());
    answer.say(call);
    call.draw(
        drawing -> {
          Vec3 point = target.anyHeight() ? found.end().position() : target.point();
          drawing.target(point, options.tolerance()).arcs(found.arcs(), DotStyle.HIT);
          UseCommand.outline(drawing, cannon);
        });
  }

  /** Empty for a cannon beside the player. */
  private static Object away(Call call, Design.Found found) {
    Pose pose = call.pose();
    long blocks = pose == null ? 0 : Math.round(pose.feet().distanceTo(found.button().centre()));
    return blocks > BESIDE ? blocks : "";
  }

  private static Message nearby(Cannon cannon, Design.Nearby shot) {
    return Message.of("design.nearby")
        .with("setting", Phrases.offer(cannon, new Setting(shot.settings(), Map.of(), 0), false))
        .with("end", Phrases.end(shot.end()));
  }
}
