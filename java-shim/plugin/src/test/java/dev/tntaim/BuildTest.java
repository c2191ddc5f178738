package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.operation.BlockReading;
import dev.tntaim.testing.FakePlayer;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A builder of a small machine, who does as the guide says and makes mistakes on the way. */
class BuildTest extends RunningPlugin {
  private static final Cell FLOOR = new Cell(5, 64, 0);
  private static final Cell BASE = new Cell(6, 64, 0);
  private static final Cell BUTTON = new Cell(4, 64, 0);
  private static final Cell REPEATER = new Cell(5, 65, 0);
  private static final Cell DISPENSER = new Cell(6, 65, 0);

  @BeforeEach
  void choose() throws IOException {
    write(
        "cannons/shared/gun.json",
        """
        {"format": 2, "game": "1.21.11", "origin": [7, 65, 0], "facing": "east",
         "blocks": [
           {"from": [5, 64, 0], "to": [6, 64, 0], "block": "cobblestone"},
           {"at": [4, 64, 0], "block": "stone_button[face=wall,facing=west]"},
           {"at": [5, 65, 0], "block": "repeater[facing=west,delay=2]"},
           {"at": [6, 65, 0], "block": "dispenser[facing=east]", "items": [{"item": "tnt", "count": 64}, {"item": "tnt", "count": 6}]}],
         "inputs": [{"press": [4, 64, 0]}], "payload": [[6, 65, 0]]}
        """);
    ask("use gun");
  }

  private void untilShown(Cell cell, String start) {
    host.until(() -> player.shown.getOrDefault(cell, "").startsWith(start), player.shown::toString);
  }

  private void startGuide() {
    assertSays(ask("build"), "Building gun, from 4 64 0 to 6 65 0", "70 × TNT (1 stack + 6)");
    assertSays(next(player), "Layer 1 of 2", "2 × cobblestone, 1 × stone button");
    untilShown(FLOOR, "cobblestone");
  }

  @Test
  void theGuideGoesLayerByLayerAndNamesEachMistake() {
    FakePlayer other = host.join("sam");
    startGuide();
    assertEquals(Set.of(FLOOR, BASE, BUTTON), player.shown.keySet());

    host.world.put(FLOOR, "diamond_ore");
    String wrong = next(player);
    assertSays(wrong, "Wrong block, should be cobblestone: 5 64 0");
    assertFalse(wrong.contains("diamond"), wrong);
    untilShown(FLOOR, "diamond_ore");

    host.world.put(FLOOR, "cobblestone");
    host.world.put(BASE, "cobblestone");
    host.world.put(BUTTON, "stone_button[face=wall,facing=west,powered=false]");
    assertSays(next(player), "Layer 2 of 2", "1 × dispenser, 1 × repeater");
    untilShown(REPEATER, "repeater");

    host.world.put(REPEATER, "repeater[delay=2,facing=east,locked=false,powered=false]");
    assertSays(
        next(player), "Turned the wrong way, the repeater should send its signal east: 5 65 0");
    host.world.put(REPEATER, "repeater[delay=1,facing=west,locked=false,powered=false]");
    assertSays(next(player), "should be on notch 2: 5 65 0");
    player.locale = Locale.JAPAN;
    assertSays(ask("build check"), "未設置 1 個、要修正 1 個", "リピーターを目盛り 2 に", "ディスペンサーがありません: 6 65 0");
    player.locale = Locale.US;

    host.world.put(REPEATER, "repeater[delay=2,facing=west,locked=false,powered=false]");
    host.world.put(DISPENSER, "dispenser[facing=east,triggered=false]");
    assertSays(next(player), "in place", "load with TNT: 6 65 0", "lever at 4 64 0");
    assertEquals(Map.of(), other.shown);
  }

  @ParameterizedTest
  @ValueSource(strings = {"build stop", "clear", "reload", "build layer 2"})
  void shownBlocksAreTakenBack(String command) {
    startGuide();
    ask(command);
    List.of(FLOOR, BASE, BUTTON).forEach(cell -> untilShown(cell, "air"));
  }

  @Test
  void disablingTakesThemBackWithoutAnotherTick() {
    startGuide();
    host.world.put(BASE, "dirt");
    plugin.close();
    assertEquals(Map.of(FLOOR, "air", BASE, "dirt", BUTTON, "air"), player.shown);
  }

  @Test
  void noneIsShownWhereThePlayerCouldStandOnItOrFromAfar() {
    startGuide();
    player.moveTo(host.world, new Vec3(7.5, 65, 0.5));
    untilShown(BASE, "air");
    assertEquals("cobblestone", player.shown.get(FLOOR));
    player.moveTo(host.world, new Vec3(70, 64, 0));
    untilShown(FLOOR, "air");
    assertSays(ask("build check"), "Go within 48 blocks");
    assertSays(ask("build materials"), "2 × cobblestone");
  }

  @Test
  void placingNeedsTheConfigAndConsentAndKeepsToItsBudget() throws IOException {
    assertSays(ask("build place"), "Placing is off");
    configure("build: {place: true, blocks-per-tick: 2}");
    host.world.put(FLOOR, "dirt");
    assertSays(ask("build place"), "1 other block is in the way, first at 5 64 0");
    player.moveTo(host.world, new Vec3(6.5, 64, 0.5));
    assertSays(ask("build place replace"), "Step out");
    assertEquals(Set.of(FLOOR), host.world.blocks.keySet());

    player.moveTo(host.world, new Vec3(0.5, 64, 0.5));
    plugin.execute(player, "build place replace");
    List<Integer> counts = new ArrayList<>(List.of(1));
    host.until(
        () -> counts.add(host.world.blocks.size()) && !player.chat.isEmpty(), counts::toString);
    assertSays(next(player), "in place", "set right already");
    for (int tick = 1; tick < counts.size(); tick++) {
      assertTrue(counts.get(tick) - counts.get(tick - 1) <= 2, counts::toString);
    }
    assertEquals(
        List.of(new BlockReading.Slot("tnt", 64), new BlockReading.Slot("tnt", 6)),
        host.world.blocks.get(DISPENSER).contents());
    assertSays(host.logged.getLast(), "alex places the cannon gun at 4 64 0");
  }

  @Test
  void whatCannotBeBuiltSaysWhy() throws IOException {
    ask("use gun 7 320 0");
    assertSays(ask("build"), "does not fit");
    ask("use gun 20 65 0");
    host.world.lastLoadedChunkX = 0;
    assertSays(ask("build check"), "not loaded");
    ask("clear cannon");
    assertSays(ask("build"), "nothing to build yet");
  }
}
