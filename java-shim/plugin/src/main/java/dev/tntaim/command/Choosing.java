package dev.tntaim.command;

import dev.tntaim.engine.Cannon;
import dev.tntaim.engine.Cell;
import dev.tntaim.engine.Dial;
import dev.tntaim.engine.Facing;
import dev.tntaim.engine.Placement;
import dev.tntaim.engine.Target;
import dev.tntaim.engine.Vec3;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.preview.Ink;
import dev.tntaim.preview.Sketch;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code use}, and which cannon the other commands work with. */
final class Choosing {
  private Choosing() {}

  /** The chosen cannon. With none, the bundled one is stood before the player. */
  static Chosen current(Call call) throws IOException {
    Chosen chosen = call.session().chosen();
    Pose pose = call.pose();
    if (chosen == null || (chosen.provisional() && isElsewhere(chosen, pose))) {
      chosen = standFirstCannon(call, pose, ahead(pose));
      call.session().choose(chosen);
    }
    return reachable(call, chosen, pose);
  }

  /** The chosen cannon. With none, the bundled one is stood anew, turned toward the target. */
  static Chosen facing(Call call, @Nullable Pose pose, Target target) throws IOException {
    Chosen chosen = call.session().chosen();
    return chosen == null || chosen.provisional()
        ? standFirstCannon(call, pose, target.point())
        : reachable(call, chosen, pose);
  }

  private static Chosen standFirstCannon(Call call, @Nullable Pose pose, Vec3 toward)
      throws IOException {
    HostWorld world = pose == null ? call.world() : call.use(pose.world());
    Chosen standing = call.session().chosen();
    Cannon cannon =
        standing == null
            ? new Armoury(call).bundled(Armoury.FIRST_CANNON).cannon()
            : standing.cannon();
    if (pose != null) {
      cannon = call.finish(call.engine().placeBefore(cannon, pose.feet(), toward));
    }
    return Chosen.of(Armoury.FIRST_CANNON, cannon, world, true);
  }

  private static Chosen reachable(Call call, Chosen chosen, @Nullable Pose pose) {
    if (pose != null) {
      call.use(pose.world());
    }
    if (isElsewhere(chosen, pose)) {
      throw elsewhere(chosen.name(), chosen.world().name());
    }
    call.use(chosen.world());
    return chosen;
  }

  private static boolean isElsewhere(Chosen chosen, @Nullable Pose pose) {
    return pose != null && !pose.world().equals(chosen.world());
  }

  private static Refusal elsewhere(CannonName name, String world) {
    return new Refusal(Message.of("cannon.elsewhere").with("name", name).with("world", world));
  }

  private static Vec3 ahead(@Nullable Pose pose) {
    if (pose == null) {
      return Vec3.ZERO;
    }
    Pose level = new Pose(pose.world(), pose.feet(), pose.eyes(), pose.yaw(), 0);
    return pose.feet().plus(level.direction().times(100));
  }

  /**
   * Picks a cannon.
   *
   * @param where empty, "here", or "X Y Z [FACING] [mirror] [WORLD]"
   */
  static void use(Call call, String name, String where) throws IOException {
    Armoury.Kept kept = new Armoury(call).find(new CannonName(name));
    Chosen chosen;
    if (where.isEmpty()) {
      chosen = inUsualPlace(call, kept);
    } else if (where.equalsIgnoreCase("here")) {
      chosen = beforePlayer(call, kept, call.playerPose());
    } else {
      chosen = placed(call, kept, Coordinates.parse(where, call));
    }
    call.session().choose(reachable(call, chosen, call.pose()));
    announce(call, chosen, List.of());
  }

  /** Says where the cannon stands and what its dials are, and outlines it. */
  static void announce(Call call, Chosen chosen, List<Message> before) {
    List<Message> lines = new ArrayList<>(before);
    lines.add(Phrases.standing(chosen));
    if (!chosen.cannon().description().isEmpty()) {
      lines.add(Message.of("aside").with("text", chosen.cannon().description()));
    }
    lines.addAll(dials(chosen.cannon()));
    lines.addAll(Phrases.cautions(false, chosen.cannon().warnings()));
    call.say(lines);
    call.draw(sketch -> outline(sketch, chosen.cannon()));
  }

  static void outline(Sketch sketch, Cannon cannon) {
    sketch.points(cannon.outline(), Ink.CANNON);
    Vec3 muzzle = cannon.muzzle();
    if (muzzle != null && cannon.outline().size() == 0) {
      sketch.cross(muzzle, Ink.CANNON);
    }
  }

  static List<Message> dials(Cannon cannon) {
    return cannon.dials().stream().map(Choosing::dial).toList();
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

  /** A learned or imported cannon has its place in a world; a design is stood before the player. */
  static Chosen inUsualPlace(Call call, Armoury.Kept kept) {
    Cannon.Learned learned = kept.cannon().learned();
    if (learned != null) {
      HostWorld world =
          call.services()
              .world(learned.world())
              .orElseThrow(() -> elsewhere(kept.name(), learned.world()));
      return Chosen.of(kept.name(), kept.cannon(), world, false);
    }
    Pose pose = call.pose();
    boolean isDesign = kept.source() == Armoury.Source.BUNDLED || kept.cannon().body() != null;
    return pose != null && isDesign
        ? beforePlayer(call, kept, pose)
        : Chosen.of(kept.name(), kept.cannon(), call.world(), false);
  }

  private static Chosen beforePlayer(Call call, Armoury.Kept kept, Pose pose) {
    Cannon cannon = call.finish(call.engine().placeBefore(kept.cannon(), pose.feet(), ahead(pose)));
    return Chosen.of(kept.name(), cannon, pose.world(), false);
  }

  private static Chosen placed(Call call, Armoury.Kept kept, Coordinates where) {
    Cell origin = where.exactPoint().cell();
    Facing facing = Objects.requireNonNullElse(kept.cannon().facing(), Facing.EAST);
    boolean mirror = false;
    HostWorld world = null;
    for (String word : where.rest()) {
      Optional<Facing> named =
          Stream.of(Facing.values()).filter(one -> one.name().equalsIgnoreCase(word)).findFirst();
      if (named.isPresent()) {
        facing = named.get();
      } else if (word.equalsIgnoreCase("mirror")) {
        mirror = true;
      } else {
        world =
            call.services()
                .world(word)
                .orElseThrow(() -> new Refusal(Message.of("use.bad_word").with("typed", word)));
      }
    }
    Placement placement = new Placement(origin, facing, mirror);
    Cannon cannon = call.finish(call.engine().place(kept.cannon(), placement));
    return Chosen.of(kept.name(), cannon, world == null ? call.world() : world, false);
  }
}
