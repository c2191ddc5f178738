package dev.tntaim.operation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.cannon.Blast;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Placement;
import dev.tntaim.cannon.RangeTable;
import dev.tntaim.cannon.Setting;
import dev.tntaim.cannon.Spread;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.EngineException;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Facing;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OperationsTest extends OperationsFixture {
  private static final Target EAST = Target.at(new Vec3(90.5, 64, 0.5));

  @Test
  void textCrossesAsUtf8AndFilesAsTheyWereSaved() {
    String name = "火薬\uD83E\uDDE8";
    Cannon renamed = operations.renameGroup(shaft, "charge", name).join();
    assertEquals(name + ".count", renamed.dials().get(0).name());
    byte[] utf16 = renamed.scene().getBytes(StandardCharsets.UTF_16);
    assertEquals(renamed.scene(), engine.read(utf16).join().scene());
  }

  @Test
  void aSettingComesWithItsRepeatersAndSwitches() {
    Cannon switched = operations.setSwitches(shaft, "charge.count", List.of(1, 2, 4, 8)).join();
    Setting setting =
        operations.set(switched, Map.of("charge.count", "１３"), "shot.tick 21rt").join();
    assertEquals(List.of(8, 4, 1), setting.controls().get("charge.count").switches());
    assertEquals(
        new Setting.Repeaters(5, 1, false), setting.controls().get("shot.tick").repeaters());
    assertEquals(14, setting.tnt());
  }

  @Test
  void badInputNamesItsCause() {
    EngineException offDial = failure(operations.set(shaft, Map.of(), "shot.tick 41"));
    assertEquals(EngineException.Kind.BAD_INPUT, offDial.kind());
    assertTrue(offDial.getMessage().contains("shot.tick"), offDial.getMessage());
    assertTrue(failure(engine.read("{\"format\": 1,")).diagnostic().args().containsKey("where"));
    Target nowhere = Target.at(new Vec3(Double.NaN, 0, 0));
    assertEquals(
        EngineException.Kind.BAD_INPUT,
        failure(engine.solve(terrain, shaft, nowhere, PATIENT)).kind());
    WorldInfo odd = new WorldInfo("w", "beta", ServerKind.PAPER, 0, 256, ServerSettings.DEFAULT);
    assertTrue(
        failure(engine.predict(TerrainSource.fresh(odd, world.terrain()), shaft, Map.of(), PATIENT))
            .getMessage()
            .contains("beta"));
  }

  @Test
  void aPlacedCannonFiresItsOwnWay() {
    Cannon placed =
        operations.placeBefore(shaft, new Vec3(100.5, 64, 100.5), new Vec3(100, 64, 0)).join();
    assertEquals(Facing.NORTH, placed.facing());
    Vec3 end =
        engine.predict(terrain, placed, Map.of(), PATIENT).join().arcs().get(0).end().position();
    assertEquals(100.5, end.x(), 0.1);
    assertTrue(end.z() < 70);
    Cannon west = engine.place(shaft, new Placement(new Cell(0, 64, 0), Facing.WEST, true)).join();
    assertEquals(new Vec3(-2.5, 65, 0.5), west.muzzle());
  }

  @Test
  void spreadTableBlastAndPicture() {
    Spread spread = engine.spread(terrain, shaft, Map.of(), null, PATIENT).join();
    assertEquals(50, spread.ends().size());
    assertNotEquals(spread.ends().get(0), spread.ends().get(1));
    assertTrue(spread.scatter().radius50() <= spread.scatter().radius95());

    RangeTable table = engine.table(terrain, shaft, "shot.tick 40", PATIENT).join();
    assertEquals(18, table.rows().size());
    assertEquals(spread.nominal().position(), table.rows().get(12 - 4).position());
    Job<RangeTable> huge =
        engine.table(
            TerrainSource.offline(), engine.bundled("two-bank").orElseThrow(), "", PATIENT);
    assertEquals("table_too_large", failure(huge).diagnostic().code());

    Blast blast = engine.blast(terrain, new Vec3(0.5, 64, 0.5), 4, PATIENT).join();
    assertTrue(
        blast.blocks().stream().anyMatch(b -> b.cell().equals(new Cell(0, 63, 0)) && b.certain()));
    assertTrue(operations.picture(terrain, shaft, EAST, PATIENT).join().contains("<svg"));
  }

  @Test
  void aRatioIsImportedOnceItsUnitIsGiven() {
    byte[] ratio =
        "Power Amount: 8 Tick: 0\nHammer Amount: 1 Tick: 20\n".getBytes(StandardCharsets.UTF_8);
    assertEquals(
        EngineException.Kind.BAD_INPUT,
        failure(operations.importCannon(ratio, world.info(), Map.of(), null)).kind());
    Imported imported =
        operations.importCannon(ratio, world.info(), Map.of("tick_unit", "redstone"), null).join();
    assertEquals("ratio", imported.format());
    assertEquals(
        List.of(8, 1), imported.cannon().groups().stream().map(Cannon.Group::count).toList());
  }
}
