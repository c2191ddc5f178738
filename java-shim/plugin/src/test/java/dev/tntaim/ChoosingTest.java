package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.Cell;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The flags of aim. */
class ChoosingTest extends RunningPlugin {
  @Test
  void eachFilterHoldsInTheAnswer() {
    ask("use shaft 0 64 0 east");
    String aim = "aim 100 64 0 --tolerance 5 ";
    assertSays(ask(aim + "--set charge.count=20 --set shot.tick 1rt..39rt"), "; 21 TNT in all");
    assertTrue(number(ask(aim + "--max-tnt 14"), "(\\d+) TNT in all") <= 14);
    assertTrue(number(ask(aim + "--min-tick 70rt"), "in tick (\\d+)") >= 140);
    ask(aim + "--min-y 66");
    assertTrue(number(ask("aim more"), "bursts at \\S+ (\\S+)") >= 66);
    String least = ask(aim + "--prefer tnt");
    String earliest = ask(aim + "--prefer time");
    assertTrue(number(least, "(\\d+) TNT in all") < number(earliest, "(\\d+) TNT in all"));
    assertTrue(number(earliest, "in tick (\\d+)") < number(least, "in tick (\\d+)"));
    assertSays(ask(aim + "--set arrow=3"), "no dial");
    assertSays(ask(aim + "--physics gravity=0.5"), "physics that you typed");
  }

  @Test
  void severalTargetsGetALineEach() {
    ask("use shaft 0 64 0 east");
    List<String> lines = ask("aim --targets 144 64 0 | 900 64 0").lines().toList();
    assertSays(lines.get(0), "144.5 64 0.5: [", " TNT, delay ");
    assertSays(lines.get(1), "900.5 64 0.5 is unreachable");
  }

  @Test
  void aPearlsTargetMayBeTypedInTheOtherDimension() {
    host.world.nether = true;
    ask("use two-bank 0 170 0");
    String answer = ask("aim 8000.0 any -4000.0 --overworld");
    assertSays(answer, "Target 1000 -500 (any height) is in reach");
    assertEquals(8000, number(answer, "In the Overworld that is (\\S+)"), 16);
    assertSays(ask("aim 1000.0 any -500.0 --nether"), "Target 1000 -500 (any height)");
  }

  @Test
  void severalPayloadsAreCountedWithWhatTheyDo() throws IOException {
    write(
        "cannons/shared/pile.json",
        """
        {"format": 1, "game": "1.21.11", "groups": [{"name": "sand", "entity": "sand", "payload": true,
          "count": 3, "position": [[8.5, 66, 8.5], [8.5, 69, 8.5], [20.5, 66, 8.5]]}]}
        """);
    ask("use pile");
    assertSays(ask("aim 8 64 8"), "in reach", "2 of 3 payloads hit", "stacks 2 high");
    write(
        "cannons/shared/mine.json",
        """
        {"format": 1, "game": "1.21.11", "groups": [
          {"name": "shot", "payload": true, "position": [8.5, 64, 8.5], "velocity": [0, 0, 0]}]}
        """);
    ask("use mine");
    assertSays(ask("aim 8 63 8 --goal breach"), "in reach", " deep.");
    player.lookAt(new Cell(8, 63, 8));
    assertSays(ask("aim --goal breach"), "Target 8.5 63 8.5 is in reach");
  }

  private static double number(String answer, String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(answer);
    assertTrue(found.find(), answer);
    return Double.parseDouble(found.group(1));
  }
}
