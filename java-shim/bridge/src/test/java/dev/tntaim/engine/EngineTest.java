package dev.tntaim.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Arc;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Dial;
import dev.tntaim.cannon.End;
import dev.tntaim.cannon.Target;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.CellRange;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Section;
import dev.tntaim.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class EngineTest extends EngineFixture {
  private static final Target EAST = Target.at(new Vec3(90.5, 64, 0.5));

  @Test
  void aCannonIsDescribed() {
    assertEquals(
        List.of("charge.count", "shot.tick"), shaft.dials().stream().map(Dial::name).toList());
    Dial delay = shaft.dials().get(1);
    assertEquals(List.of(2, 78, 2), List.of(delay.min(), delay.max(), delay.step()));
    assertEquals(Dial.Kind.TICK, delay.kind());
    assertEquals("4", delay.choices().get(1));
    assertEquals(Map.of("charge.count", "12", "shot.tick", "40"), shaft.defaults().values());
    assertEquals(new CellRange(new Cell(-1, 63, -1), new Cell(4, 70, 1)), shaft.body());
    assertEquals(new Vec3(3.5, 65, 0.5), shaft.muzzle());
    assertEquals(new Vec3(-1, 63, -1), shaft.outline().get(0));
    assertEquals(
        new Cannon.Group("shot", EntityKind.TNT, true, 1, 40, shaft.muzzle(), List.of()),
        shaft.groups().get(1));
  }

  @Test
  void everyBundledCannonCanBeRead() {
    for (String name : engine.bundledNames()) {
      assertEquals(name.endsWith("-wired"), bundled(name).machine(), name);
      assertEquals(name.endsWith("-wired"), bundled(name).groups().isEmpty(), name);
    }
  }

  /** The figures were worked out from the game's rules, apart from the engine. */
  @Test
  void doublesCrossExactly() {
    Map<String, String> setting = Map.of("mode", "south", "red.count", "1094", "blue.count", "117");
    Options twoTicks = PATIENT.withTicks(2);
    Arc pearl =
        engine
            .predict(TerrainSource.offline(), bundled("two-bank"), setting, twoTicks)
            .join()
            .arcs()
            .get(0);
    assertEquals(1145.0535447595958, pearl.end().position().x());
    assertEquals(1419.3038308125767, pearl.end().position().z());
    assertEquals(pearl.end().position(), pearl.dots().get(pearl.dots().size() - 1));
  }

  @Test
  void aSolveInCopiedTerrainIsTheOfflineOne() {
    Aim aim = engine.solve(world.fresh(), shaft, EAST, PATIENT).join();
    assertTrue(aim.reachable());
    assertEquals(
        engine.solve(TerrainSource.offline(), shaft, EAST, PATIENT).join().solutions(),
        aim.solutions());
    Aim.Solution best = aim.solutions().get(0);
    assertTrue(best.scatter().hitChance() > 0.5);
    assertEquals(best.end(), aim.arcs().get(0).end());
    assertTrue(world.batches.size() <= 3, "rounds: " + world.batches.size());
    List<ChunkPos> asked = world.batches.stream().flatMap(List::stream).toList();
    assertEquals(Set.copyOf(asked).size(), asked.size());
  }

  @Test
  void anUnreachableTargetHasAReasonAndANearestMiss() {
    Aim aim = engine.solve(world.fresh(), shaft, Target.at(new Vec3(900, 64, 0.5)), PATIENT).join();
    assertFalse(aim.reachable());
    assertEquals("too_far", aim.reason().code());
    assertTrue(aim.solutions().get(0).gunner().beyond() < -500);
  }

  @Test
  void aSolveThatStandsItsCannonAndWaitsForTerrainIsOneJobThatParsesNothing() {
    Usage before = engine.usage();
    Aim aim = engine.solve(world.fresh(), shaft, new Vec3(0.5, 64, 0.5), EAST, PATIENT).join();
    assertEquals(new Cell(3, 64, 0), aim.moved().origin());
    assertFalse(world.batches.isEmpty());
    assertEquals(before.submitted() + 1, engine.usage().submitted());
    assertEquals(before.parsed(), engine.usage().parsed());
    assertEquals(1, engine.usage().solved());
    assertNull(engine.solve(world.fresh(), aim.moved(), EAST, PATIENT).join().moved());
    assertEquals(before.parsed(), engine.usage().parsed());
  }

  @Test
  void aCannonOutlivesItsEngine() {
    End end = engine.predict(world.fresh(), shaft, Map.of(), PATIENT).join().arcs().get(0).end();
    engine.close();
    engine = Engine.open(folder, 1);
    for (int again = 0; again < 2; again++) {
      assertEquals(
          end, engine.predict(world.fresh(), shaft, Map.of(), PATIENT).join().arcs().get(0).end());
    }
    assertEquals(1, engine.usage().parsed());
  }

  @Test
  void aModsUnbreakableOrOversizedBlockFailsNoRequest() {
    BlockState mast =
        new BlockState(
            "mod:mast", List.of(new Box(Vec3.ZERO, new Vec3(1, 2.5, 1))), Float.POSITIVE_INFINITY);
    List<Section> ground = List.of(Section.filledWith(mast), Section.filledWith(FlatWorld.STONE));
    ColumnSource modded =
        chunks ->
            CompletableFuture.completedFuture(
                chunks.stream()
                    .map(chunk -> new Column(chunk, Column.Status.TICKING, 2, ground))
                    .toList());
    assertTrue(
        engine
            .solve(TerrainSource.fresh(FlatWorld.INFO, modded), shaft, EAST, PATIENT)
            .join()
            .reachable());
  }
}
