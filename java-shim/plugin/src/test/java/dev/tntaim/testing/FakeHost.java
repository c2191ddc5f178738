package dev.tntaim.testing;

import dev.tntaim.host.Host;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Log;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.host.support.TickLoop;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A server of one flat world, whose thread is whoever calls {@link #tick}. */
public final class FakeHost implements Host, Log {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  public final FakeWorld world = new FakeWorld("world", this);
  public final List<HostWorld> worlds = new CopyOnWriteArrayList<>(List.of(world));
  public final List<String> logged = new CopyOnWriteArrayList<>();

  public volatile TickState tickState = TickState.RUNNING;

  private final Path dataFolder;
  private final Set<UUID> online = ConcurrentHashMap.newKeySet();
  private final TickLoop loop = new TickLoop(online::contains, new FaultGuard(this));

  public FakeHost(Path dataFolder) {
    this.dataFolder = dataFolder;
  }

  /** A player at 0.5 64 0.5 who faces east. */
  public FakePlayer join(String name) {
    FakePlayer player = new FakePlayer(name, world);
    online.add(player.id());
    return player;
  }

  public void tick() {
    loop.tick();
    world.endTick();
  }

  public void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      tick();
    }
  }

  /** Ticks, leaving time for other threads, until the condition holds. */
  public void until(BooleanSupplier condition, Supplier<String> otherwise) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError(otherwise.get() + "\nThe log: " + logged);
      }
      tick();
      LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
    }
  }

  @Override
  public String brand() {
    return "Fake";
  }

  @Override
  public Path dataFolder() {
    return dataFolder;
  }

  @Override
  public Log log() {
    return this;
  }

  @Override
  public Scheduler scheduler() {
    return loop;
  }

  @Override
  public List<HostWorld> worlds() {
    return worlds;
  }

  @Override
  public TickState tickState() {
    return tickState;
  }

  /** Copying a fake world costs nothing. */
  @Override
  public void limitCopies(int columnsPerTick) {}

  @Override
  public void info(String message) {
    logged.add("info: " + message);
  }

  @Override
  public void warn(String message) {
    logged.add("warn: " + message);
  }

  @Override
  public void error(String message, Throwable cause) {
    logged.add("error: " + message + " " + cause);
    cause.printStackTrace();
  }
}
