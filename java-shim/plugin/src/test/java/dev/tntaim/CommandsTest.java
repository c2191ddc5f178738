package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.engine.Usage;
import dev.tntaim.host.Dot;
import dev.tntaim.preview.DotStyle;
import dev.tntaim.testing.FakePlayer;
import dev.tntaim.testing.FakeWorld;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandsTest extends RunningPlugin {
  private void untilDots(DotStyle style) {
    host.until(
        () -> player.dots.stream().anyMatch(dot -> dot.rgb() == style.rgb()), () -> "No " + style);
  }

  private List<String> offers(String typed, String expected) {
    host.until(
        () -> plugin.complete(player, typed).contains(expected),
        () -> typed + " offers " + plugin.complete(player, typed));
    return plugin.complete(player, typed);
  }

  @Test
  void eachCommandNeedsItsOwnPermission() {
    for (Permission permission : Permission.values()) {
      String command =
          switch (permission) {
            case FOLLOW -> "aim follow";
            case PLACE -> "build place";
            default -> permission.node().substring(7);
          };
      player.denied.clear();
      player.denied.add(permission.node());
      assertSays(ask(command), "You lack the permission " + permission.node() + ".");
      if (permission != Permission.AIM && permission != Permission.BUILD) {
        assertFalse(plugin.complete(player, "").contains(command), command);
      }
    }
  }

  @Test
  void aParentPermissionStandsForThoseThatAreNotSet() {
    player.operator = false;
    assertSays(ask("status"), "tntaim.status");
    player.granted.add("tntaim.operator");
    player.denied.add("tntaim.player");
    player.granted.add("tntaim.list");
    assertSays(ask("status"), "Running on");
    assertSays(ask("predict"), "tntaim.predict");
    assertSays(ask("list"), "Bundled");
  }

  @Test
  void eachCommandHasHelp() {
    List<String> commands = plugin.complete(player, "");
    // Following and placing have no command of their own, and editing has no permission.
    assertEquals(Permission.values().length - 1, commands.size());
    String overview = ask("");
    for (String command : commands) {
      assertSays(overview, "[" + command + "]");
      assertSays(ask("help " + command), "\n/tntaim " + command);
    }
  }

  @Test
  void aSlipGetsItsRemedy() {
    assertSays(ask("aimm"), "Did you mean [aim]?");
    assertSays(ask("aim 1 2 3 --tolerence 4"), "You may add: --tolerance");
    for (String wild : List.of("banana", "use arrow")) {
      assertFalse(ask(wild).contains("Did you mean"), wild);
    }
    assertSays(ask("use"), "/tntaim use NAME");
    assertSays(ask("predict now"), "/tntaim predict");
    assertSays(ask("edit shaft paint"), "/tntaim edit NAME rename");
    assertSays(ask("use shatf"), "Did you mean \"shaft\"?");
    assertSays(ask("use shaft 0 64 0 up"), "\"up\" is not north");
    assertSays(ask("use ../config"), "cannot be a name");
    assertSays(ask("aim"), "not looking at a block");
    assertSays(ask("set charge.count"), "needs a value");
    assertSays(ask("set charge.count 99"), "21");
    assertSays(ask("trace next"), "no trace yet");
    assertSays(ask("table page 2"), "no table yet");
  }

  @Test
  void completionOffersWhatFitsThere() {
    assertEquals(List.of("selftest", "set"), offers("se", "set").stream().sorted().toList());
    assertEquals(List.of("shaft", "shaft-wired"), offers("use sh", "shaft"));
    assertEquals(List.of("north"), offers("use shaft 1 2 3 n", "north"));
    offers("aim ", "follow");
    offers("edit shaft ", "rename");
    assertEquals(List.of("charge", "shot"), offers("edit shaft rename ", "shot"));
    assertEquals(List.of(), plugin.complete(player, "edit two-bank rename "));
    assertEquals(List.of("charge.count", "shot.tick"), offers("set ", "shot.tick"));
    assertEquals(List.of("20", "21"), offers("set charge.count 2", "21"));
    assertEquals(List.of("shot.tick"), offers("set charge.count 20 ", "shot.tick"));
  }

  @Test
  void commandsTypedAtOnceAllTakeEffect() {
    plugin.execute(player, "use shaft 20 64 0 north");
    plugin.execute(player, "set charge.count 7");
    plugin.execute(player, "SET  shot.tick=21rt");
    host.until(
        () -> player.chat.stream().anyMatch(line -> FakePlayer.text(line).contains("delay 42")),
        () -> "No answer");
    assertSays(
        ask("predict"), "7 TNT, delay 42 ticks (5 repeaters on 4, 1 repeater on 1)", "at 20.5 ");
  }

  @Test
  void theFirstAimStandsTheBundledCannonTowardTheTarget() {
    player.lookAt(new Cell(0, 63, -100));
    assertSays(ask("aim"), "Target 0.5 64 -99.5 is in reach", "facing north", "on line", "95%");
    untilDots(DotStyle.CANNON);
    untilDots(DotStyle.HIT);
    assertSays(ask("aim -100 64 0"), "in reach", "facing west");
  }

  @Test
  void aTargetOffTheLineIsUnreachableUntilTheCannonIsMoved() {
    player.denied.add("tntaim.design");
    assertSays(
        ask("aim 100 64 30"), "unreachable", "30.0 left", "further south", "[Move it there]");
    untilDots(DotStyle.MISS);
    ask("use shaft 2 64 30 east");
    assertSays(ask("aim 100 64 30"), "in reach");
  }

  @Test
  void flightPastTheLoadedChunksIsDrawnDifferently() {
    host.world.lastLoadedChunkX = 2;
    assertSays(ask("set charge.count 16"), "unchecked");
    untilDots(DotStyle.UNCHECKED);
    for (Dot dot : player.dots) {
      assertTrue(dot.rgb() != DotStyle.FLIGHT.rgb() || dot.at().x() < 49, dot::toString);
    }
  }

  @Test
  void followingNoticesThatTheGroundHasGone() {
    ask("use shaft 2 64 0 east");
    player.lookAt(new Cell(40, 63, 0));
    assertSays(ask("aim follow"), "wherever you look");
    host.until(() -> player.actionBar.contains("95% within"), () -> player.actionBar);
    String before = player.actionBar;
    host.world.ground = 0;
    host.until(() -> !player.actionBar.equals(before), () -> before);
    assertSays(ask("aim follow"), "Stopped following");
  }

  @Test
  void theOwnersLimitsHold() throws IOException {
    configure("limits: {requests-per-minute: 2, followers: 1}");
    FakePlayer other = host.join("sam");
    assertSays(ask(other, "live"), "Showing");
    assertSays(ask("aim follow"), "Only 1 player may");
    ask("predict");
    ask("predict");
    assertSays(ask("predict"), "2 requests a minute");
    assertSays(ask("clear"), "Cleared");
  }

  @Test
  void nothingIsPredictedInAWorldThatIsOff() throws IOException {
    ask("use shaft");
    player.lookAt(new Cell(50, 63, 0));
    configure("disabled-worlds: [world]\nfire: {enabled: true}");
    for (String command :
        List.of(
            "aim",
            "aim 9 64 0",
            "aim follow",
            "design",
            "site",
            "build",
            "set charge.count 5",
            "predict",
            "spread",
            "blast",
            "blast 1 2 3",
            "table",
            "live",
            "learn x",
            "trace",
            "selftest",
            "fire",
            "use shaft")) {
      assertSays(ask(command), "switched off in world");
    }
    player.moveTo(new FakeWorld("lobby", host), Vec3.ZERO);
    assertSays(ask("predict"), "stands in the world world");
    assertSays(ask("use shaft 0 64 0 east world"), "stands in the world world");
  }

  @Test
  void firingIsOffUntilTheOwnerAllowsIt() throws IOException {
    assertSays(ask("fire"), "Firing is off");
    configure("fire: {enabled: true, max-entities: 7}");
    assertSays(ask("fire"), "/tntaim aim first");
    write(
        "cannons/shared/volley.json", shaft().replace("\"payload\"", "\"count\": 8, \"payload\""));
    ask("use volley");
    assertSays(ask("fire"), "8 entities");
    assertEquals(List.of(), host.world.spawned);
    ask("use shaft");
    assertSays(ask("fire"), "only its payload (1)");
    assertEquals(1, host.world.spawned.size());
  }

  @Test
  void aCancelledSelfTestLeavesNoTnt() {
    assertSays(ask("selftest"), "harmless");
    host.until(() -> host.world.entityCount() > 0, () -> "Nothing was spawned");
    plugin.close();
    host.tick(200);
    assertEquals(0, host.world.entityCount());
  }

  @Test
  void aCannonThatHoldsItsChargesIsNotCalledUnbuilt() throws IOException {
    configure("fire: {enabled: true}");
    ask("use all-direction");
    String answer = ask("fire");
    assertSays(answer, "holds TNT in place");
    assertFalse(answer.contains("not built"), answer);
  }

  @Test
  void aSettingGivesItsTntInAllAsTheCommandLineDoes() {
    assertSays(
        ask("set charge.count 19"), "19 TNT, delay 40 ticks (5 repeaters on 4); 20 TNT in all");
  }

  @Test
  void anAnswerSaysWhenTntDoesNotExplodeHere() {
    assertFalse(ask("aim 100 64 0").contains("tnt_explodes"));
    host.world.tntExplodes = false;
    for (String command : List.of("aim 100 64 0", "predict", "spread", "blast", "table")) {
      assertSays(ask(command), "tnt_explodes");
    }
  }

  @Test
  void aFirstAimIsOneJobThatParsesNothingAndSolvesOnce() {
    Usage before = plugin.engine().orElseThrow().usage();
    assertSays(ask("aim 0 64 -100"), "in reach", "facing north");
    Usage after = plugin.engine().orElseThrow().usage();
    assertEquals(
        List.of(1L, before.parsed(), 1L),
        List.of(after.submitted(), after.parsed(), after.solved()));
  }

  @Test
  void aLearnedCannonSaysWhichDispensersACountMeans() throws IOException {
    write(
        "cannons/shared/trough.json",
        """
        {"format": 1, "game": "1.21.11", "learned": {"world": "world"}, "groups": [
          {"name": "charge", "count": {"min": 1, "max": 4, "default": 4},
           "position": [[2.5, 64, 0.5], [0.5, 64, 0.5], [2.5, 64, 0.5], [1.5, 64, 0.5]]},
          {"name": "shot", "payload": true, "position": [4.5, 65, 0.5], "tick": 70}]}
        """);
    ask("use trough");
    assertFalse(ask("predict").contains("dispensers"));
    assertSays(ask("set charge.count 3"), "2 into 2 64 0, 1 into 0 64 0 (green");
  }

  @Test
  void outOfReachALikelySettingIsNotCalledTheNearest() {
    ask("use shaft 0 64 0 east");
    assertSays(ask("aim 100.0 64 0.5"), "between two settings", "Best chance: ", "Hit chance");
    assertSays(ask("aim 900 64 0"), "Nearest: ");
  }
}
