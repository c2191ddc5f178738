package dev.tntaim.session;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.Sender;
import dev.tntaim.host.Viewer;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Runs requests, each on a virtual thread of its own, so that it can simply wait for things. */
public final class Sessions {
  /** The work of one command. It may block. */
  @FunctionalInterface
  public interface Work {
    void run(Call call) throws IOException;
  }

  private static final UUID CONSOLE = new UUID(0, 0);
  private static final int SECONDS_TO_STOP = 10;

  private final Services services;
  private final Map<UUID, Session> sessions = new ConcurrentHashMap<>();
  private final ExecutorService threads =
      Executors.newThreadPerTaskExecutor(Thread.ofVirtual().name("tntaim-request").factory());

  public Sessions(Services services) {
    this.services = services;
  }

  public Session of(Sender sender) {
    return sessions.computeIfAbsent(
        sender instanceof Viewer player ? player.id() : CONSOLE, Session::new);
  }

  /**
   * Starts a request that counts against the player's limit and cancels the last in its slot. Call
   * on the thread that owns the sender.
   */
  public void start(Sender sender, RequestSlot slot, String name, Work work) {
    Session session = of(sender);
    if (sender instanceof Viewer) {
      session.rate().count(System.nanoTime(), services.config().limits().requestsPerMinute());
    }
    startUncounted(sender, slot, name, work);
  }

  /** For stopping things, which must never be refused. */
  public void startUncounted(Sender sender, RequestSlot slot, String name, Work work) {
    Call call = call(sender, name);
    run(call, call.session().enter(slot, call), work);
  }

  /** Starts light work that disturbs no other. Call on the thread that owns the sender. */
  public void aside(Sender sender, Work work) {
    run(call(sender, "aside"), CompletableFuture.completedFuture(null), work);
  }

  /** As {@link #aside}, from any thread: the work does not learn where a player is. */
  public void anywhere(Sender sender, Work work) {
    Call call = new Call(services, of(sender), sender, null, "aside");
    run(call, CompletableFuture.completedFuture(null), work);
  }

  public long count(Predicate<Session> test) {
    return sessions.values().stream().filter(test).count();
  }

  public void playerLeft(UUID player) {
    Session session = sessions.remove(player);
    if (session != null) {
      session.cancelAll();
    }
  }

  public void worldUnloaded(HostWorld world) {
    sessions.values().forEach(session -> session.leave(world));
  }

  public void cancelAll() {
    sessions.values().forEach(Session::cancelAll);
  }

  /** Refuses new requests and cancels the others. */
  public void shutDown() {
    threads.shutdown();
    cancelAll();
    sessions.clear();
  }

  public void awaitEnd() {
    try {
      if (!threads.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS)) {
        services.host().log().warn("A request did not stop in time. Please report this.");
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private Call call(Sender sender, String name) {
    Pose pose = sender instanceof Viewer player ? player.pose() : null;
    return new Call(services, of(sender), sender, pose, name);
  }

  private void run(Call call, CompletableFuture<Void> turn, Work work) {
    try {
      threads.execute(
          () -> {
            try {
              turn.join();
              work.run(call);
            } catch (IOException | RuntimeException failure) {
              call.report(failure);
            } finally {
              call.ended().complete(null);
            }
          });
    } catch (RejectedExecutionException shutDown) {
      call.ended().complete(null);
    }
  }
}
