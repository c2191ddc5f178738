package dev.tntaim.session;

import dev.tntaim.Permission;
import dev.tntaim.config.Config;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.EngineException;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.Options;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.Dot;
import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Viewer;
import dev.tntaim.operation.Operations;
import dev.tntaim.preview.Drawing;
import dev.tntaim.preview.Previews;
import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import dev.tntaim.text.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One request while it runs: who asked and from where, how to wait, and how to answer. */
public final class Call {
  /** Quicker work shows no progress bar. */
  private static final Duration PROGRESS_STEP = Duration.ofMillis(400);

  private final Services services;
  private final Session session;
  private final Sender sender;
  private final @Nullable Pose pose;
  private final String name;
  private final Config config;
  private final Set<HostWorld> worlds = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private boolean intact;
  private volatile boolean cancelled;
  private volatile @Nullable CompletableFuture<?> awaited;

  Call(Services services, Session session, Sender sender, @Nullable Pose pose, String name) {
    this.services = services;
    this.session = session;
    this.sender = sender;
    this.pose = pose;
    this.name = name;
    this.config = services.config();
  }

  public Services services() {
    return services;
  }

  public Session session() {
    return session;
  }

  public Sender sender() {
    return sender;
  }

  public Config config() {
    return config;
  }

  public Engine engine() {
    return services.engineFor(sender).ownedBy(session.id());
  }

  public Operations operations() {
    return new Operations(engine());
  }

  /** For {@link #options}: every block stays in place. */
  public void setIntact(boolean on) {
    intact = on;
  }

  /** Where the player was when they asked; null for the console. */
  public @Nullable Pose pose() {
    return pose;
  }

  public Pose playerPose() {
    if (pose == null) {
      throw new Refusal("players_only");
    }
    return pose;
  }

  public Viewer player() {
    if (sender instanceof Viewer player) {
      return player;
    }
    throw new Refusal("players_only");
  }

  public boolean may(Permission permission) {
    return permission.isHeldBy(sender);
  }

  /** The player's world, or the main one for the console. */
  public HostWorld world() {
    if (pose != null) {
      return use(pose.world());
    }
    return use(
        services.host().worlds().stream().findFirst().orElseThrow(() -> new Refusal("world.none")));
  }

  /**
   * Refuses a world in which the plugin is off. If the world unloads, this request is cancelled.
   */
  public HostWorld use(HostWorld world) {
    if (config.isOffIn(world)) {
      throw new Refusal(Message.of("world.off").with("world", world.name()));
    }
    worlds.add(world);
    return world;
  }

  /** The world as it is now. */
  public TerrainSource terrain(HostWorld world) {
    use(world);
    if (isPaused()) {
      throw new Refusal("server.paused");
    }
    return TerrainSource.fresh(world.info(), world.terrain());
  }

  /** A paused server copies no terrain. */
  private boolean isPaused() {
    return services.host().tickState() == Host.TickState.PAUSED;
  }

  public Options options() {
    return Options.DEFAULT
        .withDeadline(Duration.ofSeconds(config.limits().secondsPerRequest()))
        .withTolerance(config.aim().tolerance())
        .withIntact(intact)
        .withKeepPartial(true)
        .withDots(1, config.previews().maxDots() / 2);
  }

  /**
   * Waits for a short job, even if a newer request has come. What changes the player's choices
   * waits this way, so that commands typed in quick succession all take effect.
   */
  public <T> T finish(Job<T> job) {
    return job.join();
  }

  /** Waits for a job that may be long, under a progress bar. A newer request cancels it. */
  public <T> T compute(Job<T> job) {
    return compute(job, soFar -> Message.of("progress"));
  }

  /** Likewise. Once the job has a best answer so far, that is the title of the bar. */
  public <T> T compute(Job<T> job, Function<T, Message> titleOf) {
    if (!(sender instanceof Viewer player) || waitFor(job, PROGRESS_STEP)) {
      return await(job);
    }
    try {
      do {
        Message title = job.soFar().map(titleOf).orElse(Message.of("progress"));
        player.showProgress(wording().clickable(title), Math.clamp(job.progress(), 0, 1));
      } while (!waitFor(job, PROGRESS_STEP));
    } finally {
      player.hideProgress();
    }
    return await(job);
  }

  /** Waits in silence. A newer request cancels the future, and ends this request. */
  public <T> T await(CompletableFuture<T> future) {
    watch(future);
    T result = future.join();
    if (cancelled) {
      throw new CancellationException();
    }
    return result;
  }

  /** Likewise, for the server's own thread, which never answers once its world has stopped. */
  public <T> T awaitServer(CompletableFuture<T> future) {
    if (!waitFor(future, Duration.ofSeconds(config.limits().secondsPerRequest()))) {
      throw new Refusal("server.no_answer");
    }
    return await(future);
  }

  /** Whether the future ended, in any way, within the limit. */
  public boolean waitFor(CompletableFuture<?> future, Duration limit) {
    watch(future);
    try {
      future.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      future.cancel(false);
    } catch (TimeoutException | ExecutionException | CancellationException ignored) {
      // Whoever takes the result meets the failure.
    }
    return future.isDone();
  }

  private void watch(CompletableFuture<?> future) {
    awaited = future;
    if (cancelled) {
      future.cancel(false);
    }
  }

  /** The lines go out as one message, so nothing comes between them. */
  public void say(List<Message> lines) {
    Message all = Message.of("chat").with("text", new Message.Series("between.lines", lines));
    sender.send(sender instanceof Viewer ? wording().clickable(all) : wording().printed(all));
  }

  public void say(Message line) {
    say(List.of(line));
  }

  public void actionBar(Message line) {
    player().actionBar(wording().clickable(line));
  }

  /** Puts a picture in the air for the player; the console has nowhere to see one. */
  public void draw(Consumer<Drawing> draw) {
    draw(Previews.Layer.SHOT, draw);
  }

  public void draw(Previews.Layer layer, Consumer<Drawing> draw) {
    if (pose != null) {
      Drawing drawing = Drawing.lasting(pose.eyes());
      draw.accept(drawing);
      List<Dot> dots = drawing.dots(config.previews().maxDots());
      int ticks = 20 * config.previews().seconds();
      services.previews().show(player(), layer, pose, dots, ticks);
    }
  }

  void report(Exception failure) {
    Throwable cause =
        failure instanceof CompletionException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    explain(cause).ifPresent(why -> say(Message.of("refused").with("why", why)));
  }

  private Optional<Object> explain(Throwable cause) {
    return switch (cause) {
      case CancellationException superseded -> Optional.empty();
      case Refusal refusal -> Optional.of(refusal.message());
      case EngineException e when e.kind() == EngineException.Kind.CLOSED && cancelled ->
          Optional.empty();
      case EngineException e when e.kind() == EngineException.Kind.TIMED_OUT && isPaused() ->
          Optional.of(Message.of("server.paused"));
      case EngineException e when e.kind() != EngineException.Kind.FAULT ->
          Optional.of(e.diagnostic());
      case IOException e -> {
        services.host().log().warn("A file could not be read or written: " + e);
        yield Optional.of(Message.of("file.failed"));
      }
      default -> {
        services.host().log().error("/tntaim " + name + " failed. Please report this.", cause);
        yield Optional.of(Message.of("fault"));
      }
    };
  }

  private Wording wording() {
    Locale wanted = sender instanceof Viewer ? sender.locale() : config.language();
    return Wording.of(wanted, config.language());
  }

  String name() {
    return name;
  }

  boolean isActive() {
    return !cancelled && !ended.isDone();
  }

  boolean cancel() {
    boolean wasActive = isActive();
    cancelled = true;
    CompletableFuture<?> future = awaited;
    if (future != null) {
      future.cancel(false);
    }
    return wasActive;
  }

  void cancelIfIn(HostWorld world) {
    if (worlds.contains(world) && cancel()) {
      say(Message.of("world.unloaded").with("world", world.name()));
    }
  }

  CompletableFuture<Void> ended() {
    return ended;
  }
}
