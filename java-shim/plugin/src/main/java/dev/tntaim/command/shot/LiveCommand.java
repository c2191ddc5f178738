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

/** {@code live}: every lit TNT nearby shows where it will go. */
public final class LiveCommand {
  /** Players who see the same TNT, such as a crowd at a fight, need only one run. */
  record Seen(HostWorld world, List<Long> ids) {}

  public static final String NAME = "live";

  private static final int POLL_TICKS = 2;

  /** Blocks may have changed, so an unchanged set of TNT is run again after so many polls. */
  private static final int POLLS_AT_REST = 3;

  private static final int PICTURE_TICKS = 60;

  /** Five usual fuses: room for long ones, for chained TNT and for a pearl's flight. */
  private static final int TICKS_AHEAD = 400;

  private final Call call;
  private final Viewer player;
  private final HostWorld world;
  private final Options options;
  private final SharedWork<Seen, Live> runs;
  private volatile List<EntitySample> entities = List.of();

  private LiveCommand(Call call, SharedWork<Seen, Live> runs) {
    this.call = call;
    this.runs = runs;
    player = call.player();
    world = call.world();
    options = call.options().withTicks(TICKS_AHEAD);
  }

  public static void register(Commands commands) {
    SharedWork<Seen, Live> runs = new SharedWork<>();
    commands.add(
        commands.named("live", Permission.LIVE),
        context ->
            ToggleCommands.toggle(
                commands, context.sender(), RequestSlot.LIVE, NAME, call -> run(call, runs)));
  }

  private static void run(Call call, SharedWork<Seen, Live> runs) {
    LiveCommand view = new LiveCommand(call, runs);
    call.engine();
    int radius = call.config().limits().watchRadius();
    Vec3 feet = call.playerPose().feet();
    try (Entities.Watch watch =
        view.world.entities().watch(feet, radius, frame -> view.entities = frame.entities())) {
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
    List<Long> shown = List.of();
    int unanswered = 0;
    while (true) {
      Pose pose = call.await(call.services().poses().at(player, POLL_TICKS, player::pose));
      if (!pose.world().equals(world)) {
        return;
      }
      watch.moveTo(pose.feet());
      List<EntitySample> now = entities;
      List<Long> ids = now.stream().map(EntitySample::id).toList();
      if (now.isEmpty()) {
        call.services().previews().hide(player.id(), Previews.Layer.LIVE);
      } else if (!ids.equals(shown) || ++unanswered >= POLLS_AT_REST) {
        unanswered = 0;
        show(pose, runs.answer(new Seen(world, ids), () -> predict(now), call::await));
      }
      shown = ids;
    }
  }

  private Live predict(List<EntitySample> now) {
    return call.services()
        .sharedTerrain()
        .with(call, world, terrain -> call.operations().live(terrain, now, options));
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
