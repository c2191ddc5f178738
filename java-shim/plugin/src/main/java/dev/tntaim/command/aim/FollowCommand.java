package dev.tntaim.command.aim;

import dev.tntaim.Permission;
import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Scatter;
import dev.tntaim.cannon.Target;
import dev.tntaim.command.Commands;
import dev.tntaim.command.Phrases;
import dev.tntaim.command.ToggleCommands;
import dev.tntaim.command.cannon.UseCommand;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.Options;
import dev.tntaim.host.Dot;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Viewer;
import dev.tntaim.preview.Drawing;
import dev.tntaim.preview.Previews;
import dev.tntaim.session.Call;
import dev.tntaim.session.ChosenCannon;
import dev.tntaim.session.RequestSlot;
import dev.tntaim.text.Link;
import dev.tntaim.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@code aim follow}: the answer and the arc track the player's gaze. While it moves they are of
 * the nearest setting; once it rests, of the likeliest, as {@code aim} gives.
 */
public final class FollowCommand {
  public static final String NAME = "aim follow";

  /** Few enough to be sent between two turns of the head. */
  private static final int ARC_DOTS = 50;

  /** While the player keeps still, look and solve again only at every so many polls. */
  private static final int POLLS_AT_REST = 5;

  /** The picture outlasts a slow solve. It is taken down when following ends. */
  private static final int PICTURE_TICKS = 200;

  private record Solving(Pose pose, Target target, ChosenCannon cannon, Job<Aim> job) {}

  private final Call call;
  private final Viewer player;
  private final Options options;

  /** The search for the likeliest setting, which a move of the gaze cancels. */
  private @Nullable Solving atRest;

  private FollowCommand(Call call) {
    this.call = call;
    player = call.player();
    options = call.options().withTop(1).withDots(1, ARC_DOTS).withKeepPartial(false);
  }

  public static void register(Commands commands) {
    commands.add(
        commands.named("aim", Permission.FOLLOW).literal("follow").flag(Commands.INTACT),
        context ->
            ToggleCommands.toggle(
                commands,
                context.sender(),
                RequestSlot.MAIN,
                NAME,
                Commands.work(context, (call, arguments) -> run(call))));
  }

  private static void run(Call call) throws IOException {
    FollowCommand following = new FollowCommand(call);
    call.world();
    call.engine();
    call.say(Message.of("follow.on").with("stop", Link.running("stop", NAME)));
    try {
      following.follow();
    } finally {
      following.stopSearch();
      call.services().previews().hide(call.session().id(), Previews.Layer.SHOT);
      call.say(Message.of("follow.off"));
    }
  }

  private void follow() throws IOException {
    Gaze gaze = null;
    int still = 0;
    while (true) {
      boolean due = ++still % POLLS_AT_REST == 0;
      Gaze last = gaze;
      gaze = poll(due ? null : last);
      call.use(gaze.pose().world());
      if (last == null || hasMoved(last, gaze)) {
        still = 0;
        stopSearch();
        answerAtOnce(gaze);
      } else if (atRest != null && atRest.job().isDone()) {
        show(atRest);
        atRest = null;
      } else if (atRest == null && due && gaze.target().isPresent()) {
        atRest = solve(gaze.pose(), gaze.target().get(), options);
      } else if (due && gaze.target().isEmpty()) {
        answerAtOnce(gaze);
      }
    }
  }

  private static boolean hasMoved(Gaze last, Gaze now) {
    return !last.pose().world().equals(now.pose().world())
        || !last.pose().feet().cell().equals(now.pose().feet().cell())
        || !last.target().equals(now.target());
  }

  private void stopSearch() {
    if (atRest != null) {
      atRest.job().cancel(false);
      atRest = null;
    }
  }

  /**
   * The line of sight is walked on the server's thread, so an unchanged one is not walked again.
   */
  private Gaze poll(@Nullable Gaze last) {
    int distance = call.config().aim().lookDistance();
    Supplier<Gaze> look =
        () -> last != null && last.pose().equals(player.pose()) ? last : Gaze.of(player, distance);
    return call.await(call.services().poses().at(player, 1, look));
  }

  private void answerAtOnce(Gaze gaze) throws IOException {
    if (gaze.target().isEmpty()) {
      call.services().previews().hide(player.id(), Previews.Layer.SHOT);
      call.actionBar(Message.of("follow.no_block"));
    } else {
      show(solve(gaze.pose(), gaze.target().get(), options.withCandidates(1)));
    }
  }

  private Solving solve(Pose pose, Target target, Options wanted) throws IOException {
    ChosenCannon cannon = UseCommand.toAim(call, pose);
    Job<Aim> job =
        call.services()
            .sharedTerrain()
            .start(
                call,
                cannon.world(),
                terrain -> AimCommand.solve(call, terrain, cannon, pose, target, wanted));
    return new Solving(pose, target, cannon, job);
  }

  private void show(Solving solving) {
    Pose pose = solving.pose();
    Target target = solving.target();
    Aim aim = call.await(solving.job());
    ChosenCannon chosen = solving.cannon().aimedAt(target, aim);
    call.session().choose(chosen);
    call.actionBar(line(chosen, aim));

    Drawing drawing = Drawing.fleeting(pose.eyes());
    AimCommand.draw(drawing, target, aim, options.tolerance());
    List<Dot> dots = drawing.dots(call.config().previews().maxDots());
    call.services().previews().show(player, Previews.Layer.SHOT, pose, dots, PICTURE_TICKS);
  }

  private static Message line(ChosenCannon chosen, Aim aim) {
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
