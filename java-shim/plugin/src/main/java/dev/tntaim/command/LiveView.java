package dev.tntaim.command;

import dev.tntaim.engine.Arc;
import dev.tntaim.engine.EntitySample;
import dev.tntaim.engine.Live;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.Vec3;
import dev.tntaim.host.Dot;
import dev.tntaim.host.Entities;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Viewer;
import dev.tntaim.preview.Ink;
import dev.tntaim.preview.Previews;
import dev.tntaim.preview.Sketch;
import dev.tntaim.session.Call;
import dev.tntaim.session.SharedWork;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import java.util.Comparator;
import java.util.List;

/** {@code live}: every lit TNT nearby shows where it will go. */
final class LiveView {
  /** Players who see the same TNT, such as a crowd at a fight, need only one run. */
  record Seen(HostWorld world, List<Long> ids) {}

  static final String NAME = "live";

  private static final int GLANCE_TICKS = 2;

  /** Blocks may have changed, so an unchanged set of TNT is run again after so many glances. */
  private static final int GLANCES_AT_REST = 3;

  private static final int PICTURE_TICKS = 60;

  /** Five usual fuses: room for long ones, for chained TNT and for a pearl's flight. */
  private static final int TICKS_AHEAD = 400;

  private final Call call;
  private final Viewer player;
  private final HostWorld world;
  private final Options options;
  private final SharedWork<Seen, Live> runs;
  private volatile List<EntitySample> entities = List.of();

  private LiveView(Call call, SharedWork<Seen, Live> runs) {
    this.call = call;
    this.runs = runs;
    player = call.player();
    world = call.world();
    options = call.options().withTicks(TICKS_AHEAD);
  }

  static void run(Call call, SharedWork<Seen, Live> runs) {
    LiveView view = new LiveView(call, runs);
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
      Pose pose = call.await(call.services().glances().at(player, GLANCE_TICKS, player::pose));
      if (!pose.world().equals(world)) {
        return;
      }
      watch.moveTo(pose.feet());
      List<EntitySample> now = entities;
      List<Long> ids = now.stream().map(EntitySample::id).toList();
      if (now.isEmpty()) {
        call.services().previews().hide(player.id(), Previews.Layer.LIVE);
      } else if (!ids.equals(shown) || ++unanswered >= GLANCES_AT_REST) {
        unanswered = 0;
        show(pose, runs.answer(new Seen(world, ids), () -> predict(now), call::await));
      }
      shown = ids;
    }
  }

  private Live predict(List<EntitySample> now) {
    return call.services()
        .sharedTerrain()
        .with(call, world, terrain -> call.engine().live(terrain, now, options));
  }

  private void show(Pose pose, Live live) {
    Sketch sketch = Sketch.fleeting(pose.eyes()).arcs(live.arcs(), Ink.FLIGHT);
    List<Dot> dots = sketch.dots(call.config().previews().maxDots());
    call.services().previews().show(player, Previews.Layer.LIVE, pose, dots, PICTURE_TICKS);
    // The action bar is follow's while that runs.
    if (!call.session().isRunning(Following.NAME)) {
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
