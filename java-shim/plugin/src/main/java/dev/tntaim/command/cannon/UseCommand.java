package dev.tntaim.command.cannon;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Dial;
import dev.tntaim.cannon.Placement;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.store.CannonName;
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
import org.jspecify.annotations.Nullable;

/** {@code use}, and which cannon the other commands work with. */
public final class UseCommand {
  private UseCommand() {}

  public static void register(Commands commands, KnownNames names) {
    var name = Arguments.cannonName(names.cannons(CannonLookup.Source.values()));
    var where =
        Arguments.optionalPhrase(
            "where",
            (sender, text) -> Stand.read(commands.services(), sender, text),
            (context, before) -> Stand.offers(before));
    commands.request(
        commands.named("use", Permission.USE).argument(name).argument(where),
        (call, arguments) -> use(call, arguments.get(name), Arguments.given(arguments, where)));
  }

  /** The chosen cannon. With none, the bundled one is stood before the player. */
  public static ChosenCannon current(Call call) throws IOException {
    ChosenCannon chosen = call.session().chosen();
    Pose pose = call.pose();
    if (chosen == null || (chosen.provisional() && isElsewhere(chosen, pose))) {
      chosen = toAim(call, pose);
      if (pose != null) {
        Cannon stood =
            call.finish(call.operations().placeBefore(chosen.cannon(), pose.feet(), ahead(pose)));
        chosen = ChosenCannon.of(chosen.name(), stood, chosen.world(), true);
      }
      call.session().choose(chosen);
    }
    return reachable(call, chosen, pose);
  }

  /** The chosen cannon. With none, the bundled one, which the solve has yet to stand. */
  public static ChosenCannon toAim(Call call, @Nullable Pose pose) throws IOException {
    ChosenCannon chosen = call.session().chosen();
    if (chosen != null && !chosen.provisional()) {
      return reachable(call, chosen, pose);
    }
    HostWorld world = pose == null ? call.world() : call.use(pose.world());
    Cannon cannon =
        chosen == null || !chosen.name().equals(CannonName.FIRST)
            ? new CannonLookup(call).bundled(CannonName.FIRST).cannon()
            : chosen.cannon();
    return ChosenCannon.of(CannonName.FIRST, cannon, world, true);
  }

  private static ChosenCannon reachable(Call call, ChosenCannon chosen, @Nullable Pose pose) {
    if (pose != null) {
      call.use(pose.world());
    }
    if (isElsewhere(chosen, pose)) {
      throw elsewhere(chosen.name(), chosen.world().name());
    }
    call.use(chosen.world());
    return chosen;
  }

  private static boolean isElsewhere(ChosenCannon chosen, @Nullable Pose pose) {
    return pose != null && !pose.world().equals(chosen.world());
  }

  private static Refusal elsewhere(CannonName name, String world) {
    return new Refusal(Message.of("cannon.elsewhere").with("name", name).with("world", world));
  }

  private static Vec3 ahead(Pose pose) {
    Pose level = new Pose(pose.world(), pose.feet(), pose.eyes(), pose.yaw(), 0);
    return pose.feet().plus(level.direction().times(100));
  }

  private static void use(Call call, CannonName name, Optional<Stand> where) throws IOException {
    CannonLookup.Kept kept = new CannonLookup(call).find(name);
    List<Message> notes = new ArrayList<>();
    ChosenCannon chosen;
    if (where.isEmpty()) {
      chosen = inUsualPlace(call, kept);
    } else if (where.get() instanceof Stand.At at) {
      chosen = placed(call, kept, at);
      if (at.place().hasDecimals()) {
        notes.add(
            Phrases.caution(
                Message.of("use.whole_block")
                    .with("typed", Phrases.place(at.place().point()))
                    .with("block", Phrases.place(at.origin()))));
      }
    } else {
      chosen = beforePlayer(call, kept, call.playerPose());
    }
    Cell learnedAt = kept.cannon().learned() == null ? null : kept.cannon().origin();
    if (where.isPresent() && learnedAt != null) {
      notes.add(Phrases.caution(Message.of("use.learned").with("place", Phrases.place(learnedAt))));
    }
    call.session().choose(reachable(call, chosen, call.pose()));
    announce(call, chosen, notes);
  }

  /** Says where the cannon stands and what its dials are, and outlines it. */
  static void announce(Call call, ChosenCannon chosen, List<Message> before) {
    List<Message> lines = new ArrayList<>(before);
    lines.add(Phrases.standing(chosen));
    if (!chosen.cannon().description().isEmpty()) {
      lines.add(Message.of("aside").with("text", chosen.cannon().description()));
    }
    lines.addAll(dials(chosen.cannon()));
    lines.addAll(Phrases.cautions(false, chosen.cannon().warnings()));
    call.say(lines);
    call.draw(drawing -> outline(drawing, chosen.cannon()));
  }

  public static void outline(Drawing drawing, Cannon cannon) {
    drawing.points(cannon.outline(), DotStyle.CANNON);
    Vec3 muzzle = cannon.muzzle();
    if (muzzle != null && cannon.outline().size() == 0) {
      drawing.cross(muzzle, DotStyle.CANNON);
    }
  }

  public static List<Message> dials(Cannon cannon) {
    return cannon.dials().stream().map(UseCommand::dial).toList();
  }

  private static Message dial(Dial dial) {
    Message line;
    if (dial.kind() == Dial.Kind.MODE) {
      line = Message.of("dial.modes").with("modes", Message.commas(dial.choices()));
    } else if (dial.switches().isEmpty()) {
      line = Message.of(dial.step() == 1 ? "dial.range" : "dial.steps").with("step", dial.step());
    } else {
      line = Message.of("dial.switches").with("switches", Message.commas(dial.switches()));
    }
    return line.with("dial", Link.typing(Message.just(dial.name()), "set " + dial.name() + " "))
        .with("min", dial.min())
        .with("max", dial.max());
  }

  /** A learned, scanned or imported cannon has its place; a design is stood before the player. */
  static ChosenCannon inUsualPlace(Call call, CannonLookup.Kept kept) {
    Cannon.Learned learned = kept.cannon().learned();
    if (learned != null) {
      HostWorld world =
          call.services()
              .world(learned.world())
              .orElseThrow(() -> elsewhere(kept.name(), learned.world()));
      return ChosenCannon.of(kept.name(), kept.cannon(), world, false);
    }
    Pose pose = call.pose();
    boolean isDesign =
        kept.source() == CannonLookup.Source.BUNDLED
            || (kept.cannon().body() != null && !kept.cannon().machine());
    return pose != null && isDesign
        ? beforePlayer(call, kept, pose)
        : ChosenCannon.of(kept.name(), kept.cannon(), call.world(), false);
  }

  private static ChosenCannon beforePlayer(Call call, CannonLookup.Kept kept, Pose pose) {
    Cannon cannon =
        call.finish(call.operations().placeBefore(kept.cannon(), pose.feet(), ahead(pose)));
    return ChosenCannon.of(kept.name(), cannon, pose.world(), false);
  }

  private static ChosenCannon placed(Call call, CannonLookup.Kept kept, Stand.At at) {
    Facing usual = Objects.requireNonNullElse(kept.cannon().facing(), Facing.EAST);
    Placement placement =
        new Placement(at.origin(), Objects.requireNonNullElse(at.facing(), usual), at.mirror());
    HostWorld world = at.world();
    Cannon cannon = call.finish(call.engine().place(kept.cannon(), placement));
    return ChosenCannon.of(kept.name(), cannon, world == null ? call.world() : world, false);
  }
}
