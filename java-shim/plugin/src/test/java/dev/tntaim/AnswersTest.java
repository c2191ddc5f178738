package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.testing.RunningPlugin;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How long an answer is, and what an ordinary player can ask of one. */
class AnswersTest extends RunningPlugin {

  private static final String CODE =
      "#LBwH/48EAABgPwAAg0IAAEC/AAAgvwAAg0IAAEC/AABgPwAAg0IAAAA/AAAgvwAAg0IAAAA/AICCQgAAgD5WNpAIiASEAqABUCgUCggEAgHS";

  private static void assertLines(int most, String answer) {
    assertTrue(answer.lines().count() <= most, answer);
  }

  @Test
  void anAnswerKeepsToItsLinesAndTheRestWaitsBehindALink() {
    host.world.lastLoadedChunkX = 2;
    host.world.tntExplodes = false;
    host.world.notFollowed = List.of("mechanic-version 1.8.2");
    for (String cannon : List.of("shaft", "shaft-wired", "water-trough")) {
      ask("use " + cannon + " 0 64 0 east");
      assertLines(5, ask("aim 46 64 0 --tolerance 9"));
      String far = ask("aim 900 64 0");
      assertLines(3, far);
      assertSays(far, "unreachable", "tnt_explodes", "more warning");
      assertSays(ask("aim more"), "tnt_explodes", "not followed", "mechanic-version 1.8.2");
    }
    assertSays(ask("status"), "not followed", "mechanic-version 1.8.2");
  }

  @Test
  void settingsThatNeverHitAreNotOffered() {
    ask("use shaft 0 64 0 east");
    for (int x = 40; x < 200; x += 37) {
      ask("aim " + x + " 64 0");
      assertFalse(ask("aim more").contains(" 0% hit"));
    }
    ask("aim 900 64 0");
    assertFalse(ask("aim more").contains("\nor "));
  }

  @Test
  void aToleranceWidensWhatCountsAsAHit() {
    ask("use shaft 0 64 0 east");
    assertSays(ask("aim 100 64 6"), "unreachable");
    assertSays(ask("aim 100 64 6 --tolerance=９"), "in reach", "(within 9)");
    for (String bad : List.of("0", "-1", "NaN", "1e400", "3d", "1 2")) {
      assertSays(ask("aim 100 64 6 --tolerance " + bad), "not a number from 0.01 to 1000");
    }
    assertSays(ask("aim --tolerance"), "needs a value");
    assertSays(ask("aim --intact 1 2 3"), "Put the target first");
    assertSays(ask("aim --prefer luck"), "tnt, time, chance");
    assertEquals(List.of("tnt", "time"), plugin.complete(player, "aim 1 2 3 --prefer t"));
  }

  @Test
  void anOrdinaryPlayerPastesAShareCodeAndSaysWhereItsPearlIs() {
    player.operator = false;
    assertSays(
        ask("paste " + CODE + " pearl-at 100 -20.5"), "saved it as pearl", " 100 ", " -20.5");
    assertSays(ask("import " + CODE + " --pearl-at ~10 ~-3"), "pearl-2", " 10.5 ", " -2.5");
    assertSays(ask("paste " + CODE + " mine"), "saved it as mine");
    assertSays(ask("paste " + CODE + " mine"), "already is a cannon");
    assertSays(ask("paste " + CODE + " pearl-at here"), "is not a place");
    assertSays(ask("paste " + CODE.substring(1)), "starts with #");
    assertSays(ask("paste " + CODE.substring(0, 60)), "share code");
    assertSays(ask("import file.json"), "tntaim.import");
    assertSays(ask("list"), "Yours: [mine] [pearl] [pearl-2]\n");
  }

  @Test
  void aLearnedCannonIsMovedAndTurned() throws IOException {
    write(
        "cannons/shared/seen.json",
        """
        {"format": 1, "game": "1.21.11", "learned": {"world": "elsewhere"},
         "origin": [2, 64, 0], "facing": "east", "groups": [
          {"name": "shot", "payload": true, "position": [2.5, 100, 0.5], "velocity": [1, 0, 0], "fuse": 1}]}
        """);
    assertSays(ask("use seen"), "stands in the world elsewhere");
    assertSays(
        ask("use seen 20 64 30 south"), "first TNT in the block 2 64 0", "20 64 30, facing south");
    assertSays(ask("predict"), "bursts at 20.5 99.96 31.5");
  }

  @Test
  void aShotWithTooManyBrokenBlocksToListStillGetsItsArcs() throws IOException {
    String places =
        IntStream.range(0, 1000)
            .mapToObj(i -> "[%d.5, 100, %d.5]".formatted(i % 32 * 10, i / 32 * 10))
            .collect(Collectors.joining(","));
    write(
        "cannons/shared/rain.json",
        """
        {"format": 1, "game": "1.21.11", "groups": [{"name": "rain", "payload": true, "count": 1000,
          "power": 13, "velocity": [0, 0, 0], "position": [%s]}]}
        """
            .formatted(places));
    configure("limits: {seconds-per-request: 600}");
    ask("use rain");
    Matcher counts = Pattern.compile("(\\d+) blocks will break, and (\\d+)").matcher(ask("blast"));
    assertTrue(counts.find());
    assertTrue(
        Integer.parseInt(counts.group(1)) + Integer.parseInt(counts.group(2)) > 50_000,
        counts.group());
    ask("predict");
    host.until(
        () ->
            player.dots.stream().filter(dot -> dot.at().y() > 70 && dot.at().y() < 95).count() > 50,
        () -> "No arcs");
  }

  @Test
  void aTableGivesEachRowsTntAndHeight() {
    assertSays(ask("table charge.count 12 shot.tick 20rt"), "(1 setting)", "13 TNT in all, y ");
  }

  @Test
  void aRemedyIsGivenInJapaneseToo() {
    ask("use shaft 0 64 0 east");
    player.locale = Locale.JAPAN;
    assertSays(ask("aim 100 64 30"), "30 ブロック南", "に建てれば届きます", "[そこへ移動]");
  }

  @Test
  void eachSiteThatIsOfferedReachesTheTarget() {
    ask("use shaft");
    List<MatchResult> sites =
        Pattern.compile("\\[(\\S+ \\S+ \\S+), facing (\\w+)]")
            .matcher(ask("site 90 64 -40"))
            .results()
            .toList();
    assertFalse(sites.isEmpty());
    for (MatchResult site : sites) {
      ask("use shaft " + site.group(1) + " " + site.group(2));
      assertSays(ask("aim 90 64 -40"), "in reach");
    }
  }
}
