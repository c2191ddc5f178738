package dev.tntaim.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.api.internal.EngineApi;
import dev.tntaim.engine.EngineFixture;
import dev.tntaim.engine.TerrainSource;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CalculatorTest extends EngineFixture {
  private static final CannonScene SHAFT = CannonScene.of("shaft");
  private static final Point TARGET = new Point(90, 64, 0.5);
  private static final AimOptions PATIENT =
      AimOptions.defaults().withTimeLimit(Duration.ofMinutes(5));
  private static final AimOptions NEAREST = PATIENT.withPrefer(AimOptions.Prefer.NEAREST);

  private Calculator server;
  private Calculator alone;

  @BeforeEach
  void open() {
    server = new EngineApi(() -> engine, name -> Optional.of(world::fresh)).in("world");
    alone = new EngineApi(() -> engine, name -> Optional.of(TerrainSource::offline)).in("");
  }

  private static String codeOf(CompletableFuture<?> future) {
    Throwable cause = assertThrows(CompletionException.class, future::join).getCause();
    return assertInstanceOf(TntAimException.class, cause).notice().code();
  }

  private static double distance(Point a, Point b) {
    return Math.hypot(Math.hypot(a.x() - b.x(), a.y() - b.y()), a.z() - b.z());
  }

  private List<SettingTable.Row> safeRows(Predicate<SettingTable.Row> wanted) {
    return server.table(SHAFT, DialValues.DEFAULTS, ShotOptions.DEFAULT).join().rows().stream()
        .filter(row -> !row.selfDamage())
        .filter(wanted)
        .sorted(Comparator.comparingDouble(row -> distance(row.end(), TARGET)))
        .toList();
  }

  private Solutions.Solution best(AimOptions options) {
    return server.solve(SHAFT, TARGET, options).join().best().getFirst();
  }

  @Test
  void dialsAreListedAndTyped() {
    CannonInfo shaftInfo = server.describe(SHAFT).join();
    CannonInfo.Dial count = shaftInfo.dials().getFirst();
    assertEquals(List.of("charge.count", 4, 21), List.of(count.name(), count.min(), count.max()));
    assertEquals(12, shaftInfo.defaults().number("charge.count"));
    DialValues sixteen = shaftInfo.defaults().with("charge.count", 16);
    assertEquals(17, server.predict(shaftInfo.scene(), sixteen, ShotOptions.DEFAULT).join().tnt());
    assertEquals(
        "unknown_dial", codeOf(server.predict(SHAFT, sixteen.with("x", 1), ShotOptions.DEFAULT)));
  }

  @Test
  void aTableHoldsADial() {
    DialValues held = DialValues.DEFAULTS.with("shot.tick", 40);
    List<SettingTable.Row> rows = server.table(SHAFT, held, ShotOptions.DEFAULT).join().rows();
    assertEquals(21 - 4 + 1, rows.size());
    SettingTable.Row last = rows.getLast();
    assertEquals(held.with("charge.count", 21), last.dials());
    assertEquals(
        server.predict(SHAFT, last.dials(), ShotOptions.DEFAULT).join().flights().getFirst().end(),
        last.end());
  }

  @Test
  void filtersGiveWhatTheTableDoes() {
    assertEquals(
        safeRows(row -> row.tnt() <= 8).getFirst().dials(), best(NEAREST.withMaxTnt(8)).dials());
    assertEquals(
        safeRows(row -> row.dials().number("charge.count") >= 19).getFirst().dials(),
        best(NEAREST.withBounds("charge.count", 19, 21)).dials());
    assertEquals(
        safeRows(row -> row.dials().number("shot.tick") == 40).getFirst().dials(),
        best(NEAREST.withHeld(DialValues.DEFAULTS.with("shot.tick", 40))).dials());
    assertEquals(
        safeRows(row -> row.end().y() >= 70).getFirst().dials(),
        best(NEAREST.withMinY(70)).dials());
    assertTrue(best(NEAREST.withMinTick(150)).tick() >= 150);
    assertEquals(
        "filtered_out",
        server.solve(SHAFT, TARGET, NEAREST.withMaxTnt(1)).join().reason().orElseThrow().code());
  }

  @Test
  void theLeastTntWithinTheToleranceComesFirst() {
    long least =
        safeRows(row -> distance(row.end(), TARGET) <= 20).stream()
            .mapToLong(SettingTable.Row::tnt)
            .min()
            .orElseThrow();
    assertEquals(least, best(PATIENT.withTolerance(20).withPrefer(AimOptions.Prefer.TNT)).tnt());
  }

  @Test
  void aBreachBreaksTheTargetsBlock() {
    Point ground = new Point(60.5, 63.5, 0.5);
    Solutions.Solution breach =
        server
            .solve(SHAFT, ground, NEAREST.withGoal(AimOptions.Goal.BREACH))
            .join()
            .best()
            .getFirst();
    assertTrue(breach.breaches());
    assertTrue(
        server.blast(SHAFT, breach.dials(), ShotOptions.DEFAULT).join().blocks().stream()
            .anyMatch(block -> block.certain() && block.at().equals(new BlockPoint(60, 63, 0))));
  }

  @Test
  void severalTargetsAreAnsweredAsEachAlone() {
    List<Point> targets = List.of(TARGET, new Point(40, 64, 0.5), new Point(900, 64, 0.5));
    assertEquals(
        targets.stream().map(target -> server.solve(SHAFT, target, NEAREST).join().best()).toList(),
        server.solveEach(SHAFT, targets, NEAREST).join().stream().map(Solutions::best).toList());
  }

  @Test
  void aTargetIsTakenThroughAPortal() {
    AimOptions options =
        NEAREST.withDimensions(AimOptions.Dimension.NETHER, AimOptions.Dimension.OVERWORLD);
    Solutions.Solution through =
        server.solve(SHAFT, new Point(720, 64, 4), options).join().best().getFirst();
    Point end = best(NEAREST).end();
    assertEquals(end, through.end());
    assertEquals(new Point(8 * end.x(), end.y(), 8 * end.z()), through.endForUser());
  }

  /** In its one tick the TNT falls by its gravity, 0.04. */
  @Test
  void physicsReplaceTheServers() {
    CannonScene drop =
        CannonScene.of(
            """
            {"format": 1, "game": "1.21.11", "groups": [
              {"name": "shot", "payload": true, "position": [8.5, 100, 8.5], "velocity": [0, 0, 0], "fuse": 1}]}
            """);
    ShotOptions heavy = ShotOptions.DEFAULT.withPhysics("gravity", 2);
    for (Calculator calculator : List.of(server, alone)) {
      Shot shot = calculator.predict(drop, DialValues.DEFAULTS, heavy).join();
      assertEquals(100 - 0.08, shot.flights().getFirst().end().y());
    }
    assertEquals(
        "unknown_key",
        codeOf(server.predict(drop, DialValues.DEFAULTS, heavy.withPhysics("gravy", true))));
  }

  @Test
  void aSpreadCountsItsOwnEnds() {
    ShotSpread spread =
        server.spread(SHAFT, DialValues.DEFAULTS, null, 0.5, 50, ShotOptions.DEFAULT).join();
    assertEquals(50, spread.ends().size());
    assertEquals(
        spread.ends().stream().filter(end -> distance(end, spread.nominal()) <= 0.5).count() / 50.0,
        spread.hitChance());
  }

  /** The weakest ray has 2.8, and a step into stone costs 1.89. */
  @Test
  void tntBreaksTheStoneUnderIt() {
    Point feet = new Point(0.5, 64, 0.5);
    assertTrue(
        server.blast(feet, 4).join().blocks().stream()
            .anyMatch(block -> block.certain() && block.at().equals(new BlockPoint(0, 63, 0))));
    assertEquals("needs_world", codeOf(alone.blast(feet, 4)));
    assertEquals("needs_world", codeOf(alone.scan(new BlockPoint(0, 64, 0))));
  }

  @Test
  void aDesignHitsOnAServer() {
    Point target = new Point(70.5, 64, 40.5);
    CannonDesign.Wishes here = CannonDesign.Wishes.ANY.withFrom(new Point(0.5, 64, 0.5));
    CannonDesign.Found found = server.design(target, here).join().found().orElseThrow();
    Shot shot =
        server.predict(found.cannon().scene(), DialValues.DEFAULTS, ShotOptions.DEFAULT).join();
    assertTrue(distance(shot.flights().getFirst().end(), target) <= 2);
    assertEquals(shot.tnt(), found.tnt());
    assertTrue(found.materials().containsKey("dispenser"));

    CannonDesign none = server.design(target, here.withMaxTnt(2)).join();
    assertEquals(Optional.empty(), none.found());
    assertTrue(none.reason().isPresent());
  }

  @Test
  void aDesignIsExportedAndScannedBack() {
    Point target = new Point(-60.5, 64, 10.5);
    CannonDesign.Wishes here =
        CannonDesign.Wishes.ANY.withFrom(new Point(0.5, 64, 0.5)).withGame("1.21.11");
    CannonDesign.Found found = alone.design(target, here).join().found().orElseThrow();
    BuildPlan.Schematic file =
        alone.export(found.cannon().scene(), DialValues.DEFAULTS, "gun.litematic").join();
    assertEquals(found.corner(), file.corner());

    CannonInfo scanned = server.scan(file.bytes(), file.corner(), null).join();
    assertEquals(
        found.end(),
        server
            .predict(scanned.scene(), DialValues.DEFAULTS, ShotOptions.DEFAULT)
            .join()
            .flights()
            .getFirst()
            .end());
    assertEquals(
        "scan_needs_schematic", codeOf(server.scan(new byte[] {'{', '}'}, file.corner(), null)));
  }

  @Test
  void theManualsCheapShotBreaksTheGround() {
    assertTrue(CheapShot.cheapestDamage(server, new Point(60, 64, 0.5)).join() > 0);
  }

  @Test
  void aCannonHitsFromItsSite() {
    Point target = new Point(300.5, 64, -200.5);
    for (Calculator calculator : List.of(server, alone)) {
      CannonSites.Site site =
          calculator.sites(SHAFT, target, null, 2, ShotOptions.DEFAULT).join().sites().getFirst();
      CannonScene stood = new CannonScene("shaft", site.stand());
      Shot shot = calculator.predict(stood, site.dials(), ShotOptions.DEFAULT).join();
      assertTrue(distance(shot.flights().getFirst().end(), target) <= 2);
    }
  }

  @Test
  void aPlansMaterialsAreItsBlocksAndTheirContents() {
    BuildPlan plan = alone.plan(CannonScene.of("shaft-wired"), DialValues.DEFAULTS).join();
    assertEquals(
        plan.blocks().stream().filter(block -> block.state().startsWith("dispenser")).count(),
        plan.materials().get("dispenser"));
    assertEquals(
        plan.blocks().stream().mapToLong(block -> block.contents().getOrDefault("tnt", 0L)).sum(),
        plan.materials().get("tnt"));
  }

  @Test
  void aBankedCannonNamesItsSwitchesAndMode() {
    AimOptions anyHeight = NEAREST.withAnyHeight(true).withTolerance(20);
    Solutions.Solution best =
        alone
            .solve(CannonScene.of("all-direction"), new Point(100, 0, -120), anyHeight)
            .join()
            .best()
            .getFirst();
    assertTrue(best.dials().mode().isPresent());
    assertEquals(2, best.switches().size());
    for (Map.Entry<String, List<Integer>> dial : best.switches().entrySet()) {
      assertEquals(
          best.dials().number(dial.getKey()), dial.getValue().stream().mapToInt(n -> n).sum());
    }
  }
}
