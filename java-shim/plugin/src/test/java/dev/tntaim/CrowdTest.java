package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tntaim.testing.FakePlayer;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.Cell;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No player waits for another's work. */
class CrowdTest extends RunningPlugin {
  @Test
  void threeEndlessAimsOnOneThreadHoldUpNobody() throws IOException {
    configure("{engine: {threads: 1}, limits: {seconds-per-request: 600}}");
    write(
        "cannons/shared/huge.json",
        shaft()
            .replaceFirst("\"count\": \\{[^}]*}", "\"count\": {\"min\": 1, \"max\": 2000}")
            .replace("\"payload\"", "\"count\": 500, \"payload\""));
    List<FakePlayer> others = IntStream.range(0, 3).mapToObj(i -> host.join("big" + i)).toList();
    for (FakePlayer other : others) {
      ask(other, "use huge 2 64 0 east");
      plugin.execute(other, "aim 120 64 0");
    }
    host.until(() -> others.stream().allMatch(other -> other.seesProgress), () -> "No progress");

    assertSays(ask("list"), "huge");
    ask("use shaft 2 64 0 east");
    assertSays(ask("aim 60 64 0"), "TNT, delay");
    assertEquals(List.of(), others.stream().flatMap(other -> other.chat.stream()).toList());
  }

  @Test
  void followingSettlesOnTheSettingThatAimGives() {
    ask("use shaft 2 64 0 east");
    player.lookAt(new Cell(120, 63, 0));
    String aimed =
        Pattern.compile("\\d+ TNT, delay \\d+ ticks")
            .matcher(ask("aim"))
            .results()
            .findFirst()
            .orElseThrow()
            .group();
    ask("aim follow");
    host.until(() -> player.actionBars.get() >= 2, () -> player.actionBar);
    assertSays(player.actionBar, aimed);
  }
}
