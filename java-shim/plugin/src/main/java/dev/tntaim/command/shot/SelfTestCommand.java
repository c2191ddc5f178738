package dev.tntaim.command.shot;

import dev.tntaim.Permission;
import dev.tntaim.command.Arguments;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.Places;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Subscription;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.operation.PlannedSpawn;
import dev.tntaim.operation.Recording;
import dev.tntaim.operation.Trace;
import dev.tntaim.operation.Verdict;
import dev.tntaim.session.Call;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.store.Exports;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** {@code selftest}: harmless real shots, compared bit for bit with the engine. */
public final class SelfTestCommand {
  /** Where the console tests, unless told. */
  private static final Vec3 WORLD_CENTRE = new Vec3(0.5, 64, 0.5);

  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final int QUIET_TICKS = 2;

  /** Thrice the plan's length. What is still there by then does not tick. */
  private static final int MOST_TICKS = 50;

  /** Beyond the spawns: as far as a throw goes, and the reach of another blast from there. */
  private static final int MARGIN = 24;

  private final HostWorld world;
  private final Recording recording;
  private final Spawner spawner;
  private final Map<Long, Integer> ages = new HashMap<>();
  private final Queue<EntitySample> strangersGone = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<Void> launched = new CompletableFuture<>();
  private final CompletableFuture<Void> over = new CompletableFuture<>();
  private int ticks;

  private SelfTestCommand(HostWorld world, Recording recording, Spawner spawner) {
    this.world = world;
    this.recording = recording;
    this.spawner = spawner;
  }

  public static void register(Commands commands) {
    var point = Places.point(commands.services());
    commands.request(
        commands.named("selftest", Permission.SELFTEST).argument(point),
        RequestSlot.RECORDING,
        (call, arguments) -> run(call, Arguments.given(arguments, point)));
  }

  private static void run(Call call, Optional<Vec3> where) throws IOException {
    HostWorld world = call.world();
    Pose pose = call.pose();
    Vec3 usual = pose == null ? WORLD_CENTRE : pose.feet();
    Vec3 feet = where.orElse(usual);
    Host host = call.services().host();
    String server = host.brand() + " " + world.info().game();
    SelfTestObstacles obstacles = new SelfTestObstacles(call, world);
    Optional<Message> hindrance = obstacles.before(feet);
    if (hindrance.isPresent()) {
      call.say(heading(Verdict.Outcome.INCONCLUSIVE, server, hindrance.get()));
      return;
    }
    List<PlannedSpawn> plan =
        call.compute(call.operations().planSelfTest(call.terrain(world), feet));
    if (plan.isEmpty()) {
      throw new Refusal(Message.of("selftest.no_room").with("place", Phrases.place(feet)));
    }
    call.say(Message.of("selftest.begun").with("count", plan.size()));

    Verdict verdict;
    SelfTestCommand test;
    try (Recording recording = call.operations().record(world.info(), world.terrain())) {
      test =
          new SelfTestCommand(world, recording, new Spawner(host.scheduler(), world, plan, true));
      test.shoot(call, feet, reach(plan, feet));
      verdict = call.compute(call.operations().judge(recording, call.options()));
    }
    List<Message> lines = new ArrayList<>();
    Optional.ofNullable(verdict.parting())
        .flatMap(parting -> obstacles.at(parting.real(), test.strangersGone))
        .ifPresentOrElse(
            why -> lines.add(heading(Verdict.Outcome.INCONCLUSIVE, server, why)),
            () -> lines.addAll(report(verdict, server)));
    String stem = "selftest-" + host.brand() + "-" + world.info().game();
    String file = new Exports(host.dataFolder()).write(stem, "json", verdict.recording());
    lines.add(Message.of("selftest.saved").with("file", file));
    call.say(lines);
  }

  private static double reach(List<PlannedSpawn> plan, Vec3 feet) {
    return MARGIN
        + plan.stream()
            .map(one -> one.position().minus(feet))
            .mapToDouble(away -> Math.hypot(away.x(), away.z()))
            .max()
            .orElse(0);
  }

  /** However this ends, the entities are removed: here, or by the host if the plugin stops. */
  private void shoot(Call call, Vec3 feet, double reach) {
    Subscription watch = world.entities().watch(feet, reach, this::add);
    try (watch) {
      var unused = spawner.launch().thenRun(() -> launched.complete(null));
      call.waitFor(over, PATIENCE);
      over.complete(null);
      call.await(over);
    } finally {
      spawner.withdraw();
    }
  }

  private void add(Frame whole) {
    Frame frame = ShotRecorder.only(whole, spawner.spawned()::containsKey);
    recording.add(frame);
    whole.gone().stream().filter(gone -> !frame.gone().contains(gone)).forEach(strangersGone::add);
    for (EntitySample entity : frame.entities()) {
      Integer limit = Objects.requireNonNull(spawner.spawned().get(entity.id())).removeAfter();
      if (limit != null && ages.merge(entity.id(), 1, Integer::sum) >= limit) {
        world.entities().remove(entity.id());
      }
    }
    if (launched.isDone()
        && (spawner.spawned().isEmpty()
            || recording.finished(QUIET_TICKS)
            || ++ticks > MOST_TICKS)) {
      over.complete(null);
    }
  }

  private static Message heading(Verdict.Outcome outcome, String server, Object summary) {
    return Message.of("selftest." + Phrases.word(outcome))
        .with("server", server)
        .with("summary", summary);
  }

  private static List<Message> report(Verdict verdict, String server) {
    List<Message> lines = new ArrayList<>();
    lines.add(heading(verdict.outcome(), server, verdict.summary()));
    Trace.Parting parting = verdict.parting();
    if (parting != null) {
      lines.addAll(TraceCommand.parting(parting, "TNT"));
    }
    lines.addAll(Phrases.cautions(false, verdict.warnings()));
    return lines;
  }
}
