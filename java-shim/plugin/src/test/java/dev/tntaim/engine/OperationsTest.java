package dev.tntaim.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OperationsTest extends EngineFixture {
  private static final Target EAST = Target.at(new Vec3(90.5, 64, 0.5));

  @Test
  void aCannonIsDescribed() {
    assertEquals(
        List.of("charge.count", "shot.tick"), shaft.dials().stream().map(Dial::name).toList());
    Dial delay = shaft.dials().get(1);
    assertEquals(
        List.of(2, 78, 2, 39), List.of(delay.min(), delay.max(), delay.step(), delay.size()));
    assertEquals(Dial.Kind.TICK, delay.kind());
    assertEquals("4", delay.choices().get(1));
    assertEquals(Map.of("charge.count", "12", "shot.tick", "40"), shaft.defaults().typed());
    assertEquals(new CellRange(new Cell(-1, 63, -1), new Cell(4, 70, 1)), shaft.body());
    assertEquals(new Vec3(3.5, 65, 0.5), shaft.muzzle());
    assertEquals(new Vec3(-1, 63, -1), shaft.outline().get(0));
    assertEquals(
        new Cannon.Group("shot", EntityKind.TNT, true, 1, 40, shaft.muzzle()),
        shaft.groups().get(1));
  }

  @Test
  void everyBundledCannonCanBeRead() {
    engine.bundled().join().keySet().forEach(name -> assertFalse(bundled(name).groups().isEmpty()));
  }

  @Test
  void textCrossesAsUtf8AndFilesAsTheyWereSaved() {
    String name = "火薬\uD83E\uDDE8";
    Cannon renamed = engine.renameGroup(shaft, "charge", name).join();
    assertEquals(name + ".count", renamed.dials().get(0).name());
    byte[] utf16 = renamed.scene().getBytes(StandardCharsets.UTF_16);
    assertEquals(renamed.scene(), engine.read(utf16).join().scene());
  }

  @Test
  void aSettingComesWithItsRepeatersAndSwitches() {
    Cannon switched = engine.setSwitches(shaft, "charge.count", List.of(1, 2, 4, 8)).join();
    Setting setting =
        engine.set(switched, Map.of("charge.count", "１３", "shot.tick", "21rt")).join();
    assertEquals(List.of(8, 4, 1), setting.values().get(0).switches());
    assertEquals(new Setting.Repeaters(5, 1, false), setting.values().get(1).repeaters());
    assertEquals(14, setting.tnt());
  }

  @Test
  void badInputNamesItsCause() {
    EngineException offDial = failure(engine.set(shaft, Map.of("shot.tick", "41")));
    assertEquals(EngineException.Kind.BAD_INPUT, offDial.kind());
    assertTrue(offDial.getMessage().contains("shot.tick"), offDial.getMessage());
    assertTrue(failure(engine.read("{\"format\": 1,")).diagnostic().args().containsKey("where"));
    Target nowhere = Target.at(new Vec3(Double.NaN, 0, 0));
    assertEquals(
        EngineException.Kind.BAD_INPUT,
        failure(engine.solve(world.fresh(), shaft, nowhere, PATIENT)).kind());
    WorldInfo odd = new WorldInfo("w", "beta", ServerKind.PAPER, 0, 256, ServerSettings.DEFAULT);
    assertTrue(
        failure(engine.predict(Landscape.fresh(odd, world), shaft, Map.of(), PATIENT))
            .getMessage()
            .contains("beta"));
  }

  /** The figures were worked out from the game's rules, apart from the engine. */
  @Test
  void doublesCrossExactly() {
    Map<String, String> setting = Map.of("mode", "south", "red.count", "1094", "blue.count", "117");
    Options twoTicks = PATIENT.withTicks(2);
    Arc pearl =
        engine
            .predict(Landscape.offline(), bundled("two-bank"), setting, twoTicks)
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
        engine.solve(Landscape.offline(), shaft, EAST, PATIENT).join().solutions(),
        aim.solutions());
    Aim.Solution best = aim.solutions().get(0);
    assertTrue(best.scatter().hitChance() > 0.5);
    assertEquals(best.end(), aim.arcs().get(0).end());
    assertTrue(world.batches.size() <= 6, "rounds: " + world.batches.size());
    List<ChunkPos> asked = world.batches.stream().flatMap(List::stream).toList();
    assertEquals(Set.copyOf(asked).size(), asked.size());
  }

  @Test
  void aPlacedCannonFiresItsOwnWay() {
    Cannon placed =
        engine.placeBefore(shaft, new Vec3(100.5, 64, 100.5), new Vec3(100, 64, 0)).join();
    assertEquals(Facing.NORTH, placed.facing());
    Vec3 end =
        engine
            .predict(world.fresh(), placed, Map.of(), PATIENT)
            .join()
            .arcs()
            .get(0)
            .end()
            .position();
    assertEquals(100.5, end.x(), 0.1);
    assertTrue(end.z() < 70);
    Cannon west = engine.place(shaft, new Placement(new Cell(0, 64, 0), Facing.WEST, true)).join();
    assertEquals(new Vec3(-2.5, 65, 0.5), west.muzzle());
  }

  @Test
  void anUnreachableTargetHasAReasonAndANearestMiss() {
    Aim aim = engine.solve(world.fresh(), shaft, Target.at(new Vec3(900, 64, 0.5)), PATIENT).join();
    assertFalse(aim.reachable());
    assertEquals("too_far", aim.reason().code());
    assertTrue(aim.solutions().get(0).gunner().beyond() < -500);
  }

  @Test
  void spreadTableBlastAndPicture() {
    Spread spread = engine.spread(world.fresh(), shaft, Map.of(), null, PATIENT).join();
    assertEquals(50, spread.ends().size());
    assertNotEquals(spread.ends().get(0), spread.ends().get(1));
    assertTrue(spread.scatter().radius50() <= spread.scatter().radius95());

    RangeTable table =
        engine.table(world.fresh(), shaft, Map.of("shot.tick", "40"), PATIENT).join();
    assertEquals(18, table.rows().size());
    assertEquals(spread.nominal(), table.rows().get(12 - 4).end());
    Job<RangeTable> huge =
        engine.table(Landscape.offline(), bundled("two-bank"), Map.of(), PATIENT);
    assertEquals("table_too_large", failure(huge).diagnostic().code());

    Blast blast = engine.blast(world.fresh(), new Vec3(0.5, 64, 0.5), 4, PATIENT).join();
    assertTrue(
        blast.broken().stream().anyMatch(b -> b.cell().equals(new Cell(0, 63, 0)) && b.certain()));
    assertTrue(engine.picture(world.fresh(), shaft, EAST, PATIENT).join().contains("<svg"));
  }

  @Test
  void aRatioIsImportedOnceItsUnitIsGiven() {
    byte[] ratio =
        "Power Amount: 8 Tick: 0\nHammer Amount: 1 Tick: 20\n".getBytes(StandardCharsets.UTF_8);
    assertEquals(
        EngineException.Kind.BAD_INPUT,
        failure(engine.importCannon(ratio, FlatWorld.INFO, Map.of())).kind());
    Imported imported =
        engine.importCannon(ratio, FlatWorld.INFO, Map.of("tick_unit", "redstone")).join();
    assertEquals("ratio", imported.format());
    assertEquals(
        List.of(8, 1), imported.cannon().groups().stream().map(Cannon.Group::count).toList());
  }
}
