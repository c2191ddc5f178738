package dev.tntaim.command.shot;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Arc;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.ToggleCommands;
import dev.tntaim.command.aim.FollowCommand;
import dev.tntaim.engine.Options;
import dev.tntaim.host.Dot;
import dev.tntaim.host.Entities;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.operation.Live;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.preview.Drawing;
import dev.tntaim.preview.Previews;
import dev.tntaim.session.Call;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.session.SharedWork;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import dev.tntaim.world.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code live}: every lit TNT nearby shows where it will go. */
public final class LiveCommand {
  /** Players who see the same TNT, such as a crowd at a fight, need only one run. */
  record Seen(HostWorld world, Set<Long> ids) {
    /**
     * Whether a run of these will do for a player, who may look a few ticks later. It may lack only
     * TNT that is new to them, so none is left out of two pictures in a row.
     *
     * @param before what they saw when they last asked
     */
    boolean willDoFor(Seen now, Set<Long> before) {
      return world.equals(now.world)
          && now.ids.stream().anyMatch(ids::contains)
          && now.ids.stream().filter(before::contains).allMatch(ids::contains);
    }
  }

  /** The arcs are those of the entities, in order. */
  private record Run(List<EntitySample> entities, Live live) {
    Live of(Set<Long> ids) {
      return new Live(
          IntStream.range(0, entities.size())
              .filter(i -> ids.contains(entities.get(i).id()))
              .mapToObj(live.arcs()::get)
              .toList(),
          live.warnings());
    }
  }

  public static final String NAME = "live";

  private static final int POLL_TICKS = 2;

  /** Blocks may have changed, so an unchanged set of TNT is run again after so many ticks. */
  private static final int TICKS_AT_REST = 6;

  private static final int PICTURE_TICKS = 60;

  /** Five usual fuses: room for long ones, for chained TNT and for a pearl's flight. */
  private static final int TICKS_AHEAD = 400;

  private final Call call;
  private final Viewer player;
  private final HostWorld world;
  private final Options options;
  private final SharedWork<Seen, Run> runs;
  private volatile Frame latest = new Frame(0, List.of());

  private LiveCommand(Call call, SharedWork<Seen, Run> runs) {
    this.call = call;
    this.runs = runs;
    player = call.player();
    world = call.world();
    options = call.options().withTicks(TICKS_AHEAD);
  }

  public static void register(Commands commands) {
    SharedWork<Seen, Run> runs = new SharedWork<>();
    commands.add(
        commands.named("live", Permission.LIVE),
        context ->
            ToggleCommands.toggle(
                commands, context.sender(), RequestSlot.LIVE, NAME, call -> run(call, runs)));
  }

  private static void run(Call call, SharedWork<Seen, Run> runs) {
    LiveCommand view = new LiveCommand(call, runs);
    call.engine();
    int radius = call.config().limits().watchRadius();
    Vec3 feet = call.playerPose().feet();
    try (Entities.Watch watch =
        view.world.entities().watch(feet, radius, frame -> view.latest = frame)) {
      call.say(
          Message.of("live.on").with("blocks", radius).with("stop", Link.running("stop", NAME)));
      view.keepShowing(watch);
    } finally {
      call.services().previews().hide(call.session().id(), Previews.Layer.LIVE);
      call.say(Message.of("live.off"));
    }
  }

  /** Until it is cancelled, or the player leaves the world. */
  private void keepShowing(Entities.Watch watch) {
    Set<Long> shown = Set.of();
    long polled = 0;
    long unanswered = 0;
    while (true) {
      // A long run has been wait enough.
      int delay = latest.tick() - polled > POLL_TICKS ? 1 : POLL_TICKS;
      Pose pose = call.await(call.services().poses().pose(player, delay));
      if (!pose.world().equals(world)) {
        return;
      }
      watch.moveTo(pose.feet());
      Frame frame = latest;
      unanswered += Math.max(delay, frame.tick() - polled);
      polled = frame.tick();
      List<EntitySample> now = frame.entities();
      Set<Long> ids = now.stream().map(EntitySample::id).collect(Collectors.toSet());
      if (now.isEmpty()) {
        call.services().previews().hide(player.id(), Previews.Layer.LIVE);
      } else if (!ids.equals(shown) || unanswered >= TICKS_AT_REST) {
        unanswered = 0;
        show(pose, predict(now, new Seen(world, ids), shown).of(ids));
      }
      shown = ids;
    }
  }

  private Run predict(List<EntitySample> now, Seen seen, Set<Long> before) {
    return runs.answer(seen, other -> other.willDoFor(seen, before), () -> run(now), call::await);
  }

  private Run run(List<EntitySample> now) {
    return new Run(
        now,
        call.await(
            call.services()
                .sharedTerrain()
                .start(call, world, terrain -> call.operations().live(terrain, now, options))));
  }

  private void show(Pose pose, Live live) {
    Drawing drawing = Drawing.fleeting(pose.eyes()).arcs(live.arcs(), DotStyle.FLIGHT);
    List<Dot> dots = drawing.dots(call.config().previews().maxDots());
    call.services().previews().show(player, Previews.Layer.LIVE, pose, dots, PICTURE_TICKS);
    // The action bar is follow's while that runs.
    if (!call.session().isRunning(FollowCommand.NAME)) {
      live.arcs().stream()
          .max(Comparator.comparingDouble(arc -> arc.start().distanceTo(arc.end().position())))
          .ifPresent(furthest -> call.actionBar(line(furthest, live)));
    }
  }

  private static Message line(Arc furthest, Live live) {
    Message line =
        Message.of("live.line")
            .with("count", live.arcs().size())
            .with("place", Phrases.place(furthest.end().position()))
            .with("ticks", furthest.end().tick());
    return live.warnings().isEmpty()
        ? line
        : Message.of("live.caution").with("line", line).with("text", live.warnings().getFirst());
  }
}
