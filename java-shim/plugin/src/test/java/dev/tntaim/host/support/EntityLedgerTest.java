package dev.tntaim.host.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntityLedgerTest {
  private static final class Tnt {
    double x;
    int readings;

    Tnt(double x) {
      this.x = x;
    }
  }

  private final ErrorLog log = new ErrorLog();
  private final List<Frame> frames = new ArrayList<>();
  private final EntityLedger<Tnt> ledger =
      new EntityLedger<>(
          (id, tnt) -> {
            tnt.readings++;
            return new EntitySample(
                id, EntityKind.TNT, new Vec3(tnt.x, 500, 0), Vec3.ZERO, 80, 4, false);
          },
          log);

  @Test
  void listsEntitiesInTheOrderInWhichTheyEntered() {
    ledger.watch(Vec3.ZERO, 10, frames::add);
    Tnt reloaded = add(3);
    add(1);
    add(2);
    ledger.left(reloaded);
    ledger.entered(reloaded);
    ledger.endTick();
    assertEquals(List.of(1.0, 2.0, 3.0), xs(frames.getFirst().entities()));
  }

  @Test
  void followsAShotFromItsSpawnToItsEndHoweverFar() {
    ledger.watch(Vec3.ZERO, 10, frames::add);
    Tnt shot = add(1);
    Tnt neighbours = add(11);
    shot.x = 900;
    ledger.endTick();
    shot.x = 1700;
    ledger.endTick();
    shot.x = 2400;
    ledger.left(shot);
    ledger.left(neighbours);
    ledger.endTick();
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
    ledger.watch(Vec3.ZERO, 10, frames::add).close();
    ledger.endTick();
    assertEquals(0, tnt.readings);
    ledger.watch(Vec3.ZERO, 10, frames::add);
    ledger.watch(Vec3.ZERO, 10, frames::add);
    ledger.endTick();
    assertEquals(1, tnt.readings);
    assertEquals(2, frames.size());
  }

  @Test
  void regionSeesOnlyItsOwnWatchesAndEntities() {
    add(1);
    Tnt foreign = add(2);
    var watch = ledger.watch(new Vec3(1000, 0, 0), 10, frames::add);
    ledger.endTick(chunk -> chunk.x() == 0, tnt -> tnt != foreign);
    assertEquals(List.of(), frames);
    watch.moveTo(Vec3.ZERO);
    ledger.endTick(chunk -> chunk.x() == 0, tnt -> tnt != foreign);
    assertEquals(List.of(1.0), xs(frames.getFirst().entities()));
    assertEquals(0, foreign.readings);
  }

  @Test
  void listenerThatThrowsIsDroppedAndHarmsNoOther() {
    ledger.watch(
        Vec3.ZERO,
        10,
        frame -> {
          throw new IllegalStateException();
        });
    ledger.watch(Vec3.ZERO, 10, frames::add);
    ledger.endTick();
    ledger.endTick();
    assertEquals(1, log.faults.size());
    assertEquals(2, frames.size());
  }

  private Tnt add(double x) {
    Tnt tnt = new Tnt(x);
    ledger.entered(tnt);
    return tnt;
  }

  private static List<Double> xs(List<EntitySample> samples) {
    return samples.stream().map(sample -> sample.position().x()).toList();
  }
}
