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
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/**
 * Twenty players who turn without pause among lit TNT, at the game's pace. The host is the tests'
 * fake one, so the server's own share is not in it: copying a chunk, walking a line of sight, and
 * encoding packets.
 */
final class BusyServer implements AutoCloseable {
  /**
   * What was seen.
   *
   * @param gaps ticks between two action bars of one player
   * @param ownMillis the CPU time of the server's thread in a tick
   * @param elapsedMillis that, and its wait for a core
   */
  record Figures(Statistics gaps, Statistics ownMillis, Statistics elapsedMillis) {}

  private static final int PLAYERS = 20;
  private static final long TICK_NANOS = Duration.ofMillis(Main.TICK_MILLIS).toNanos();

  private final FakeHost host;
  private final TntAim plugin;
  private final List<FakePlayer> players = new ArrayList<>();
  private final int commandsEach;
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final int[] barsSeen = new int[PLAYERS];
  private final int[] lastAnswered = new int[PLAYERS];
  private long nextTick = System.nanoTime();
  private int now;

  /** The TNT is strewn over 60 by 60 blocks, so that no two share a state. */
  BusyServer(Path folder, int litTnt, List<String> commands) {
    host = new FakeHost(folder);
    plugin = TntAim.start(host);
    commandsEach = commands.size();
    Random random = new Random(1);
    for (int i = 0; i < litTnt; i++) {
      Vec3 position = new Vec3(random.nextDouble(-30, 30), 70, random.nextDouble(-30, 30));
      Vec3 velocity = new Vec3(random.nextDouble(-1, 1), 1, random.nextDouble(-1, 1));
      host.world.spawn(new Spawn(EntityKind.TNT, position, velocity, random.nextInt(1, 81), 4));
    }
    for (int i = 0; i < PLAYERS; i++) {
      FakePlayer player = host.join("player" + i);
      player.keepsDots = false;
      player.moveTo(host.world, new Vec3(0.5, 64, 0.5 + i));
      players.add(player);
      commands.forEach(command -> plugin.execute(player, command));
    }
  }

  Figures run(int ticks) {
    ListStatistics gaps = new ListStatistics();
    ListStatistics own = new ListStatistics();
    ListStatistics elapsed = new ListStatistics();
    for (int end = now + ticks; now < end; ) {
      turnHeads();
      LockSupport.parkNanos(nextTick - System.nanoTime());
      long began = System.nanoTime();
      nextTick = began + TICK_NANOS;
      long cpuBefore = threads.getCurrentThreadCpuTime();
      host.tick();
      own.addValue((threads.getCurrentThreadCpuTime() - cpuBefore) / 1e6);
      elapsed.addValue((System.nanoTime() - began) / 1e6);
      noteAnswers(gaps, ++now == end);
    }
    return new Figures(gaps, own, elapsed);
  }

  private void turnHeads() {
    for (int i = 0; i < PLAYERS; i++) {
      players.get(i).lookAt(new Cell(20 + (now + 7 * i) % 160, 63, i));
    }
  }

  /** A wait that has not ended counts too, or a player who is never answered would not show. */
  private void noteAnswers(ListStatistics gaps, boolean last) {
    for (int i = 0; i < PLAYERS; i++) {
      int bars = players.get(i).actionBars.get();
      if (bars > barsSeen[i] || last) {
        gaps.addValue(now - lastAnswered[i]);
      }
      if (bars > barsSeen[i]) {
        barsSeen[i] = bars;
        lastAnswered[i] = now;
      }
    }
  }

  /** A figure for players whom the plugin had given up on would mean nothing. */
  @Override
  public void close() {
    List<String> chat =
        players.stream().flatMap(p -> p.chat.stream()).map(FakePlayer::text).toList();
    plugin.close();
    if (chat.size() > commandsEach * PLAYERS || !host.logged.isEmpty()) {
      throw new IllegalStateException("The load did not last: " + Set.copyOf(chat) + host.logged);
    }
  }
}
