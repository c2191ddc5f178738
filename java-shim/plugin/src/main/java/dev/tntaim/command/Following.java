package dev.tntaim.command;

import dev.tntaim.engine.Aim;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.Scatter;
import dev.tntaim.engine.Target;
import dev.tntaim.host.Dot;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Viewer;
import dev.tntaim.preview.Previews;
import dev.tntaim.preview.Sketch;
import dev.tntaim.session.Call;
import dev.tntaim.session.Chosen;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code aim follow}: the answer and the arc track the player's gaze. */
final class Following {
  static final String NAME = "aim follow";

  /** Few enough to be sent between two turns of the head. */
  private static final int ARC_DOTS = 50;

  /** While the player keeps still, look and solve again only at every so many glances. */
  private static final int GLANCES_AT_REST = 6;

  /** The picture outlasts a slow solve. It is taken down when following ends. */
  private static final int PICTURE_TICKS = 200;

  private final Call call;
  private final Viewer player;
  private final Options options;

  private Following(Call call) {
    this.call = call;
    player = call.player();
    options = call.options().withTop(1).withDots(1, ARC_DOTS);
  }

  static void run(Call call) throws IOException {
    Following following = new Following(call);
    call.world();
    call.engine();
    call.say(Message.of("follow.on").with("stop", Link.running("stop", NAME)));
    try {
      following.follow();
    } finally {
      call.services().previews().hide(call.session().id(), Previews.Layer.SHOT);
      call.say(Message.of("follow.off"));
    }
  }

  private void follow() throws IOException {
    Optional<Target> answered = Optional.empty();
    Gaze gaze = null;
    int unanswered = GLANCES_AT_REST;
    while (true) {
      boolean due = ++unanswered >= GLANCES_AT_REST;
      Gaze last = gaze;
      gaze = glance(due ? null : last);
      boolean walked = last == null || !last.pose().feet().cell().equals(gaze.pose().feet().cell());
      if (due || walked || !gaze.target().equals(answered)) {
        answered = gaze.target();
        unanswered = 0;
        answer(gaze);
      }
    }
  }

  /**
   * The line of sight is walked on the server's thread, so an unchanged one is not walked again.
   */
  private Gaze glance(@Nullable Gaze last) {
    int distance = call.config().aim().lookDistance();
    Supplier<Gaze> look =
        () -> last != null && last.pose().equals(player.pose()) ? last : Gaze.of(player, distance);
    return call.await(call.services().glances().at(player, 1, look));
  }

  private void answer(Gaze gaze) throws IOException {
    Pose pose = gaze.pose();
    call.use(pose.world());
    if (gaze.target().isEmpty()) {
      call.services().previews().hide(player.id(), Previews.Layer.SHOT);
      call.actionBar(Message.of("follow.no_block"));
      return;
    }
    Target target = gaze.target().get();
    Chosen chosen = Choosing.facing(call, pose, target);
    Aim aim =
        call.services()
            .sharedTerrain()
            .with(
                call,
                chosen.world(),
                terrain -> call.engine().solve(terrain, chosen.cannon(), target, options));
    call.session().choose(chosen.aimedAt(target, aim));
    call.actionBar(line(chosen, aim));

    Sketch sketch = Sketch.fleeting(pose.eyes());
    Aiming.draw(sketch, target, aim, options.tolerance());
    List<Dot> dots = sketch.dots(call.config().previews().maxDots());
    call.services().previews().show(player, Previews.Layer.SHOT, pose, dots, PICTURE_TICKS);
  }

  private static Message line(Chosen chosen, Aim aim) {
    if (aim.solutions().isEmpty()) {
      return Message.of("follow.nothing");
    }
    Aim.Solution best = aim.solutions().getFirst();
    Scatter scatter = best.scatter();
    Message line =
        aim.reachable() && scatter != null
            ? Message.of("follow.hit").with("radius", Phrases.radius(scatter.radius95()))
            : Message.of("follow.miss").with("parts", Phrases.miss(best.gunner(), false));
    line = line.with("setting", Phrases.brief(chosen.cannon(), best.setting()));
    boolean doubtful =
        best.selfDamage()
            || aim.modified()
            || !aim.warnings().isEmpty()
            || !chosen.world().tntExplodes();
    return doubtful ? Message.of("follow.caution").with("line", line) : line;
  }
}
