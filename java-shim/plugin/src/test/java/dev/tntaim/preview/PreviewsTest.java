package dev.tntaim.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.config.Config;
import dev.tntaim.host.Dot;
import dev.tntaim.testing.FakeHost;
import dev.tntaim.testing.FakePlayer;
import dev.tntaim.testing.FakeWorld;
import dev.tntaim.world.Vec3;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreviewsTest {
  private final FakeHost host = new FakeHost(Path.of(""));
  private final Previews previews = new Previews(host.scheduler());

  private static List<Dot> row(int count, int y) {
    return IntStream.range(0, count).mapToObj(x -> new Dot(new Vec3(x, y, 0), 0, 1)).toList();
  }

  private FakePlayer seeing(List<Dot> dots, int ticks) {
    FakePlayer player = host.join("p");
    previews.show(player, Previews.Layer.SHOT, player.pose(), dots, ticks);
    return player;
  }

  private void tick(int ticks, int perPlayer, int inAll) {
    for (int i = 0; i < ticks; i++) {
      previews.tick(new Config.Previews(30, 400, perPlayer, inAll));
      host.tick();
    }
  }

  @Test
  void bothBudgetsHoldAndNobodyStarves() {
    List<FakePlayer> players = Stream.generate(() -> seeing(row(100, 0), 1000)).limit(10).toList();
    Set<FakePlayer> served = new HashSet<>();
    for (int tick = 0; tick < 4; tick++) {
      tick(1, 10, 25);
      assertEquals(25, players.stream().mapToInt(player -> player.dots.size()).sum());
      for (FakePlayer player : players) {
        assertTrue(player.dots.size() <= 10);
        if (!player.dots.isEmpty()) {
          served.add(player);
        }
        player.dots.clear();
      }
    }
    assertEquals(10, served.size());
  }

  @Test
  void aPictureIsSentEverySecondUntilItExpires() {
    FakePlayer player = seeing(row(30, 0), 60);
    tick(200, 40, 300);
    assertEquals(3 * 30, player.dots.size());
  }

  @Test
  void aPictureThatKeepsChangingIsStillDrawnToItsEnd() {
    FakePlayer player = host.join("p");
    for (int tick = 0; tick < 10; tick++) {
      previews.show(player, Previews.Layer.SHOT, player.pose(), row(100, tick), 100);
      tick(1, 10, 300);
    }
    assertEquals(100, player.dots.stream().map(dot -> dot.at().x()).distinct().count());
  }

  @Test
  void aPictureEndsWhenThePlayerLeavesItsWorldOrItsSight() {
    FakePlayer traveller = seeing(row(30, 0), 1000);
    FakePlayer walker = seeing(row(30, 0), 1000);
    traveller.moveTo(new FakeWorld("nether", host), Vec3.ZERO);
    walker.moveTo(host.world, new Vec3(600, 64, 0));
    tick(1, 40, 300);
    walker.moveTo(host.world, new Vec3(0, 64, 0));
    tick(40, 40, 300);
    assertEquals(0, traveller.dots.size() + walker.dots.size());
  }

  @Test
  void aSketchIsThinnedEvenlyAndFarDotsAreLarger() {
    Drawing drawing = Drawing.lasting(Vec3.ZERO);
    IntStream.range(0, 500).forEach(x -> drawing.point(new Vec3(x, 0, 0), DotStyle.HIT));
    List<Dot> dots = drawing.dots(100);
    assertEquals(
        IntStream.range(0, 100).mapToObj(i -> 5.0 * i).toList(),
        dots.stream().map(dot -> dot.at().x()).toList());
    assertTrue(dots.getFirst().size() < 1.5);
    assertEquals(4, dots.getLast().size());
  }
}
