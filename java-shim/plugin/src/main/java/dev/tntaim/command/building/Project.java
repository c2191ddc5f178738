package dev.tntaim.command.building;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.aim.ControlGuide;
import dev.tntaim.command.aim.DesignCommand;
import dev.tntaim.command.cannon.CannonLookup;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.operation.Plan;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.store.CannonName;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A cannon that is being built where it stands, with the setting that it had at the start. */
record Project(Call call, ChosenCannon chosen, Plan plan) {
  /** The chosen cannon. In place of the imagined one, which has no wiring, one is designed. */
  static Project of(Call call) throws IOException {
    ChosenCannon chosen = call.session().chosen();
    if (chosen == null || (chosen.provisional() && !chosen.cannon().machine())) {
      Target target =
          chosen != null && chosen.world().equals(call.world()) ? chosen.target() : null;
      if (target == null || !call.may(Permission.DESIGN)) {
        throw new Refusal("build.no_cannon");
      }
      DesignCommand.anywhere(call, target);
    }
    chosen = UseCommand.current(call);
    if (chosen.cannon().learned() != null) {
      throw new Refusal("build.learned");
    }
    Plan plan =
        call.compute(
            call.operations()
                .plan(
                    call.terrain(chosen.world()),
                    chosen.cannon(),
                    chosen.setting(),
                    call.options()));
    return new Project(call, chosen, plan);
  }

  HostWorld world() {
    return chosen.world();
  }

  /** Blocks are read and placed only for a player who stands by them. */
  boolean isNear(Pose pose) {
    Vec3 low = plan.bounds().from().centre();
    Vec3 high = plan.bounds().to().centre();
    Vec3 feet = pose.feet();
    Vec3 nearest =
        new Vec3(
            Math.clamp(feet.x(), low.x(), high.x()),
            Math.clamp(feet.y(), low.y(), high.y()),
            Math.clamp(feet.z(), low.z(), high.z()));
    return pose.world().equals(world())
        && nearest.distanceTo(feet) <= call.config().limits().watchRadius();
  }

  /** Refuses unless the sender can start on it now. */
  void checkPlace() {
    WorldInfo info = world().info();
    if (plan.bounds().from().y() < info.minY() || plan.bounds().to().y() >= info.maxY()) {
      throw new Refusal(
          Message.of("build.outside").with("min", info.minY()).with("max", info.maxY() - 1));
    }
    Pose pose = call.pose();
    if (pose != null && !isNear(pose)) {
      throw new Refusal(
          Message.of("build.far")
              .with("max", call.config().limits().watchRadius())
              .with("place", Phrases.place(plan.bounds().from())));
    }
  }

  List<Plan.Mistake> mistakes() {
    return call.await(
        call.operations()
            .mistakes(call.terrain(world()), chosen.cannon(), chosen.setting(), call.options()));
  }

  /** A design gets its file once it is begun, and from then on the player aims with it. */
  void keep() throws IOException {
    CannonLookup lookup = new CannonLookup(call);
    CannonName name = chosen.name();
    if (!lookup.isDraft(name)) {
      return;
    }
    call.session()
        .choose(
            new ChosenCannon(
                name, chosen.cannon(), world(), false, chosen.setting(), chosen.aimed()));
    try {
      lookup.save(name, lookup.home(), chosen.cannon());
      call.say(Message.of("build.saved").with("name", name));
    } catch (Refusal noRoom) {
      call.say(Phrases.caution(Message.of("build.not_saved").with("why", noRoom.message())));
    }
  }

  /** Says that it stands, and then leads through loading and setting it. */
  void finish() {
    ChosenCannon latest = call.session().chosen();
    boolean same = latest != null && latest.cannon().handle() == chosen.cannon().handle();
    Optional<ControlGuide> controls =
        ControlGuide.of(call, same ? Objects.requireNonNull(latest) : chosen);
    List<Message> lines = new ArrayList<>();
    lines.add(Message.of("build.done").with("name", chosen.name()));
    lines.addAll(BuildPhrases.otherContents(plan));
    controls.ifPresent(guide -> lines.addAll(guide.tasks()));
    Cell input = plan.input();
    if (input != null) {
      lines.add(Message.of("build.fire").with("place", Phrases.place(input)));
    }
    call.say(lines);
    controls.ifPresent(ControlGuide::watch);
  }
}
