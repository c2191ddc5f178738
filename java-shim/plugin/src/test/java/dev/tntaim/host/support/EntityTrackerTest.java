package dev.tntaim.host.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntityTrackerTest {
  private static final class Tnt {
    double x;
    int readings;

    Tnt(double x) {
      this.x = x;
    }
  }

  private final ErrorLog log = new ErrorLog();
  private final List<Frame> frames = new ArrayList<>();
  private final EntityTracker<Tnt> tracker =
      new EntityTracker<>(
          (id, tnt) -> {
            tnt.readings++;
            return new EntitySample(
                id, EntityKind.TNT, new Vec3(tnt.x, 500, 0), Vec3.ZERO, 80, 4, false);
          },
          log);

  @Test
  void listsEntitiesInTheOrderInWhichTheyEntered() {
    tracker.watch(Vec3.ZERO, 10, frames::add);
    Tnt reloaded = add(3);
    add(1);
    add(2);
    tracker.left(reloaded);
    tracker.entered(reloaded);
    tracker.endTick();
    assertEquals(List.of(1.0, 2.0, 3.0), xs(frames.getFirst().entities()));
  }

  @Test
  void followsAShotFromItsSpawnToItsEndHoweverFar() {
    tracker.watch(Vec3.ZERO, 10, frames::add);
    Tnt shot = add(1);
    Tnt neighbours = add(11);
    shot.x = 900;
    tracker.endTick();
    shot.x = 1700;
    tracker.endTick();
    shot.x = 2400;
    tracker.left(shot);
    tracker.left(neighbours);
    tracker.endTick();
    assertEquals(List.of(0L, 1L, 2L), frames.stream().map(Frame::tick).toList());
    assertEquals(List.of(1.0), xs(frames.get(0).spawned()));
    assertEquals(List.of(900.0), xs(frames.get(0).entities()));
    assertEquals(List.of(), frames.get(1).spawned());
    assertEquals(List.of(1700.0), xs(frames.get(1).entities()));
    assertEquals(List.of(), frames.get(2).entities());
    assertEquals(List.of(2400.0), xs(frames.get(2).gone()));
  }

  @Test
  void readsNothingUnwatchedAndEachEntityOnceOtherwise() {
    Tnt tnt = add(1);
    tracker.watch(Vec3.ZERO, 10, frames::add).close();
    tracker.endTick();
    assertEquals(0, tnt.readings);
    tracker.watch(Vec3.ZERO, 10, frames::add);
    tracker.watch(Vec3.ZERO, 10, frames::add);
    tracker.endTick();
    assertEquals(1, tnt.readings);
    assertEquals(2, frames.size());
  }

  @Test
  void regionSeesOnlyItsOwnWatchesAndEntities() {
    add(1);
    Tnt foreign = add(2);
    var watch = tracker.watch(new Vec3(1000, 0, 0), 10, frames::add);
    tracker.endTick(chunk -> chunk.x() == 0, tnt -> tnt != foreign);
    assertEquals(List.of(), frames);
    watch.moveTo(Vec3.ZERO);
    tracker.endTick(chunk -> chunk.x() == 0, tnt -> tnt != foreign);
    assertEquals(List.of(1.0), xs(frames.getFirst().entities()));
    assertEquals(0, foreign.readings);
  }

  @Test
  void listenerThatThrowsIsDroppedAndHarmsNoOther() {
    tracker.watch(
        Vec3.ZERO,
        10,
        frame -> {
          throw new IllegalStateException();
        });
    tracker.watch(Vec3.ZERO, 10, frames::add);
    tracker.endTick();
    tracker.endTick();
    assertEquals(1, log.faults.size());
    assertEquals(2, frames.size());
  }

  private Tnt add(double x) {
    Tnt tnt = new Tnt(x);
    tracker.entered(tnt);
    return tnt;
  }

  private static List<Double> xs(List<EntitySample> samples) {
    return samples.stream().map(sample -> sample.position().x()).toList();
  }
}
