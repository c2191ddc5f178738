package dev.tntaim.session;

import dev.tntaim.host.HostWorld;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What is remembered about one player, or the console, until they leave. */
public final class Session {
  private final UUID id;
  private final RateLimit rate = new RateLimit();
  private final Map<RequestSlot, Call> latest = new EnumMap<>(RequestSlot.class);
  private final Map<Class<?>, Object> notes = new ConcurrentHashMap<>();
  private volatile @Nullable ChosenCannon chosen;

  Session(UUID id) {
    this.id = id;
  }

  public UUID id() {
    return id;
  }

  public @Nullable ChosenCannon chosen() {
    return chosen;
  }

  public void choose(@Nullable ChosenCannon cannon) {
    chosen = cannon;
  }

  /** Keeps one value of each class, for a command to come back to. */
  public void note(Record value) {
    notes.put(value.getClass(), value);
  }

  public <T extends Record> Optional<T> noted(Class<T> kind) {
    return Optional.ofNullable(kind.cast(notes.get(kind)));
  }

  /** Whether a request of this name is under way. */
  public synchronized boolean isRunning(String name) {
    return latest.values().stream().anyMatch(call -> call.isActive() && call.name().equals(name));
  }

  /** Returns whether there was anything to cancel. */
  public synchronized boolean cancel(RequestSlot slot) {
    Call call = latest.get(slot);
    return call != null && call.cancel();
  }

  synchronized void cancelAll() {
    latest.values().forEach(Call::cancel);
  }

  synchronized void leave(HostWorld world) {
    latest.values().forEach(call -> call.cancelIfIn(world));
    ChosenCannon cannon = chosen;
    if (cannon != null && cannon.world().equals(world)) {
      chosen = null;
    }
  }

  /** Cancels the slot's last request, and returns its end, which the new one must wait for. */
  synchronized CompletableFuture<Void> enter(RequestSlot slot, Call call) {
    Call last = latest.put(slot, call);
    if (last == null) {
      return CompletableFuture.completedFuture(null);
    }
    last.cancel();
    return last.ended();
  }

  RateLimit rate() {
    return rate;
  }
}
