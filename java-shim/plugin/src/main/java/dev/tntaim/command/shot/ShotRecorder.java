package dev.tntaim.command.shot;

import dev.tntaim.command.Phrases;
import dev.tntaim.config.Config;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Subscription;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.operation.Operations;
import dev.tntaim.operation.Recording;
import dev.tntaim.session.Call;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.world.Vec3;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Waits for a real shot from a cannon near the player, and records it. */
final class ShotRecorder implements AutoCloseable {
  /** A shot is over when nothing has been in the air for so long. */
  private static final int QUIET_TICKS = 20;

  /** Ends a shot in which something never comes down. */
  private static final int LONGEST_SHOT_TICKS = 1000;

  private static final Duration LONGEST_SHOT = Duration.ofMinutes(3);

  /** A shot is the player's if part of it appears within this share of the watched radius. */
  private static final double OWN_SHARE = 1.0 / 3;

  private final Call call;
  private final Vec3 feet;
  private final double ownRadius;
  private final Supplier<Recording> blank;
  private final CompletableFuture<Void> begun = new CompletableFuture<>();
  private final CompletableFuture<Void> over = new CompletableFuture<>();
  private final Set<Long> thereBefore = new HashSet<>();
  private Recording recording;
  private boolean firstFrame = true;
  private int ticks;

  ShotRecorder(Call call) {
    this.call = call;
    feet = call.playerPose().feet();
    ownRadius = call.config().limits().watchRadius() * OWN_SHARE;
    HostWorld world = call.world();
    Operations operations = call.operations();
    blank = () -> operations.record(world.info(), world.terrain());
    recording = blank.get();
  }

  /**
   * Blocks until the shot is over. The recording lasts until this is closed.
   *
   * @param prompt said once the watch has begun, with the arguments "blocks" and "seconds"
   */
  Recording record(Message prompt) {
    Config.Limits limits = call.config().limits();
    Subscription watch = call.world().entities().watch(feet, limits.watchRadius(), this::add);
    try (watch) {
      call.say(
          prompt.with("blocks", Math.round(ownRadius)).with("seconds", limits.secondsToFire()));
      if (!call.waitFor(begun, Duration.ofSeconds(limits.secondsToFire()))) {
        throw new Refusal(Message.of("record.no_shot").with("blocks", Math.round(ownRadius)));
      }
      call.await(begun);
      call.actionBar(Message.of("record.begun"));
      call.waitFor(over, LONGEST_SHOT);
      over.complete(null);
      call.await(over);
    }
    return current();
  }

  /** Says so if the recording ended before the shot did. */
  synchronized List<Message> cautions() {
    if (recording.isFull()) {
      return List.of(Phrases.caution(Message.of("record.full").with("max", Recording.MAX_SAMPLES)));
    }
    return recording.finished(1)
        ? List.of()
        : List.of(Phrases.caution(Message.of("record.too_long")));
  }

  private synchronized Recording current() {
    return recording;
  }

  private synchronized void add(Frame whole) {
    if (over.isDone()) {
      return;
    }
    if (firstFrame) {
      // What is in the air already belongs to an earlier shot, whose start nobody saw.
      firstFrame = false;
      whole.entities().forEach(entity -> thereBefore.add(entity.id()));
      whole.gone().forEach(entity -> thereBefore.add(entity.id()));
      whole.spawned().forEach(entity -> thereBefore.remove(entity.id()));
    }
    Frame frame = only(whole, id -> !thereBefore.contains(id));
    recording.add(frame);
    if (begun.isDone() || frame.spawned().stream().anyMatch(this::isOwn)) {
      begun.complete(null);
      if (recording.finished(QUIET_TICKS) || ++ticks >= LONGEST_SHOT_TICKS) {
        over.complete(null);
      }
    } else if (recording.finished(QUIET_TICKS)) {
      // That was a neighbour's.
      recording.close();
      recording = blank.get();
    }
  }

  private boolean isOwn(EntitySample entity) {
    Vec3 away = entity.position().minus(feet);
    return Math.hypot(away.x(), away.z()) <= ownRadius;
  }

  static Frame only(Frame frame, Predicate<Long> wanted) {
    UnaryOperator<List<EntitySample>> filter =
        samples -> samples.stream().filter(sample -> wanted.test(sample.id())).toList();
    return new Frame(
        frame.tick(),
        filter.apply(frame.entities()),
        filter.apply(frame.spawned()),
        filter.apply(frame.gone()));
  }

  @Override
  public synchronized void close() {
    over.complete(null);
    recording.close();
  }
}
