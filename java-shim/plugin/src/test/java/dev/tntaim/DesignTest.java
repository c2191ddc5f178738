package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a player with no cannon to one that stands. */
class DesignTest extends RunningPlugin {
  @ParameterizedTest
  @CsvSource({"70, 45", "-30, 110", "-95, -20", "25, -26", "0, -100"})
  void aFirstAimInAnyDirectionHitsAndOffersToBuild(int x, int z) {
    player.operator = false;
    player.lookAt(new Cell(x, 63, z));
    String answer = ask("aim");
    assertSays(answer, "in reach", "[Build");
    assertTrue(answer.matches("(?s).*Hit chance (9\\d|100)%.*"), answer);
    assertTrue(answer.lines().count() <= 5, answer);
  }

  @Test
  void aDesignIsSavedOnlyOnceItIsBegun() throws IOException {
    configure("limits: {seconds-per-request: 600}");
    assertSays(ask("aim 70 64 45"), "designed for it");
    assertSays(ask("build materials"), " dispenser", " water bucket");
    // Nobody chose it, so the next aim is free of it.
    assertSays(ask("aim 0 64 -100"), "shaft stands", "[Build a cannon for it]");
    assertFalse(ask("list").contains("design"));

    assertSays(ask("build"), "designed for it");
    assertSays(next(player), "saved as design");
    assertSays(next(player), "Building design");
    assertSays(next(player), "Layer 1 of");
    assertSays(ask("aim 0 64 -100"), "in reach", "It is not built here. [Build it]");
    assertSays(ask("aim 70 64 45"), "unreachable", "[Design a cannon for it]");
    ask("design 70 64 45");
    assertSays(ask("use design-2"), "design-2 stands");
    assertSays(ask("list"), "Yours: [design]\n");
  }

  @Test
  void aFlyingPlayerGetsADesignOnTheGroundInTheirOwnLanguage() {
    player.moveTo(host.world, new Vec3(0.5, 140, 0.5));
    player.locale = Locale.JAPAN;
    assertSays(ask("design 70 45"), "射程内", "[作る]");
    String materials = ask("build materials");
    assertFalse(materials.replaceAll("tntaim|TNT", "").matches("(?s).*[a-z]{3}.*"), materials);
  }

  @Test
  void whatCannotBeDesignedGetsItsCauseAndARemedy() {
    assertSays(ask("design 3 64 2"), "at least 20 blocks");
    assertSays(ask("design 70 64 45 --from 0 50 0"), "inside a block");
    assertSays(ask("design 200 64 45 --max-tnt 2"), "Raise --max-tnt by");
  }

  @Test
  void aFirstAimThatNoCannonCanMakeFromHereGetsOneElsewhere() {
    assertSays(ask("aim 3 64 2"), "in reach", "blocks from you", "[Build it]");
  }
}
