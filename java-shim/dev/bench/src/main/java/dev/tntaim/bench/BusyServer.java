package dev.tntaim.bench;

import dev.tntaim.TntAim;
import dev.tntaim.host.Spawn;
import dev.tntaim.testing.FakeHost;
import dev.tntaim.testing.FakePlayer;
import dev.tntaim.world.Cell;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * What the plugin does on the server's thread in one tick, while 20 players follow their moving
 * gaze and watch 500 lit TNT. The host is the tests' fake one, so the server's own share is not in
 * it: copying a chunk, walking a line of sight, and encoding packets.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
public class BusyServer implements AutoCloseable {
  private static final int PLAYERS = 20;
  private static final int LIT_TNT = 500;
  private static final long TICK_NANOS = Duration.ofMillis(Main.TICK_MILLIS).toNanos();
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final FakeHost host = new FakeHost(Engines.folder());
  private final TntAim plugin = TntAim.start(host);
  private final List<FakePlayer> players = new ArrayList<>();
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final List<Long> cpuNanos = new ArrayList<>();
  private long nextTick = System.nanoTime();
  private int ticks;

  @Setup
  public void begin() {
    Random random = new Random(1);
    for (int i = 0; i < LIT_TNT; i++) {
      Vec3 position = new Vec3(random.nextDouble(-30, 30), 70, random.nextDouble(-30, 30));
      Vec3 velocity = new Vec3(random.nextDouble(-1, 1), 1, random.nextDouble(-1, 1));
      host.world.spawn(new Spawn(EntityKind.TNT, position, velocity, random.nextInt(1, 81), 4));
    }
    for (int i = 0; i < PLAYERS; i++) {
      FakePlayer player = host.join("player" + i);
      player.keepsDots = false;
      player.moveTo(host.world, new Vec3(0.5, 64, 0.5 + i));
      players.add(player);
      plugin.execute(player, "aim follow");
      plugin.execute(player, "live");
    }
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!Main.isSmoke() && players.stream().anyMatch(player -> player.actionBars.get() < 2)) {
      if (System.nanoTime() > deadline) {
        throw new IllegalStateException("Not every player is answered: " + host.logged);
      }
      turnHeads();
      tick();
    }
  }

  /** Ticks come at the game's pace, so that the other threads hand in a real tick's work. */
  @Setup(Level.Invocation)
  public void turnHeads() {
    ticks++;
    for (int i = 0; i < PLAYERS; i++) {
      int range = 20 + (ticks + 7 * i) % 160;
      players.get(i).lookAt(new Cell(range, 63, i));
    }
    LockSupport.parkNanos(nextTick - System.nanoTime());
    nextTick = System.nanoTime() + TICK_NANOS;
  }

  @Benchmark
  public void tick() {
    long before = threads.getCurrentThreadCpuTime();
    host.tick();
    cpuNanos.add(threads.getCurrentThreadCpuTime() - before);
  }

  /** A figure for players whom the plugin had given up on would mean nothing. */
  @TearDown
  @Override
  public void close() {
    List<String> chat =
        players.stream().flatMap(p -> p.chat.stream()).map(FakePlayer::text).toList();
    int answers = players.stream().mapToInt(player -> player.actionBars.get()).sum();
    plugin.close();
    if (chat.size() > 2 * PLAYERS || !host.logged.isEmpty()) {
      throw new IllegalStateException("The load did not last: " + Set.copyOf(chat) + host.logged);
    }
    System.out.printf(
        Locale.ROOT,
        "Each player got a new answer every %.1f ticks.%n",
        (double) ticks * PLAYERS / answers);
    // Beside the elapsed time, this tells the thread's own work from its wait for a core.
    List<Long> later = cpuNanos.stream().skip(cpuNanos.size() / 2).sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "The server thread's own CPU time at p99, over the later half of the ticks: %.2f ms.%n",
        later.get(later.size() * 99 / 100) / 1e6);
  }
}
