package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.testing.FakeWorld;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.ComponentIteratorType;
import org.junit.jupiter.api.Test;

/** What players type after a command's name. */
class ArgumentsTest extends RunningPlugin {
  @Test
  void everyFormOfOnePlaceIsThatPlace() throws IOException {
    configure("limits: {requests-per-minute: 100}");
    player.moveTo(host.world, new Vec3(10.25, 70, -3.5));
    for (String typed :
        List.of(
            "140 64 -21",
            "140.5 64 -20.5",
            "140, 64, -21",
            "140,64,-21",
            "140/64/-21",
            "(140, 64, -21)",
            "[140, 64, -21]",
            "XYZ: 140.500 / 64.00000 / -20.500",
            "XYZ: 140,500 / 64,00000 / -20,500",
            "Block: 140 64 -21 [12 0 11]",
            "Targeted Block: 140, 64, -21",
            "x=140 y=64 z=-21",
            "x=140 z=-21 y=64",
            "X: 140 Y: 64 Z: -21",
            "x=140, y=64, z=-21",
            "/execute in minecraft:overworld run tp @s 140.50 64.00 -20.50 -90.15 12.30",
            "/setblock 140 64 -21 minecraft:stone_slab[type=top,waterlogged=false]",
            "１４０　６４　－２１",
            "１４０、６４、ー２１",
            "１４０．５／６４／−２０．５",
            "~130.25 ~-6 ~-17",
            "〜130.25 〜-6 〜-17")) {
      String answer = ask("blast " + typed);
      assertTrue(answer.contains("One TNT at 140.5 64 -20.5:"), typed + " gave " + answer);
    }
    assertSays(ask("blast ~100 ~ ~"), "One TNT at 110.25 70 -3.5:");
  }

  @Test
  void theHeightCanBeLeftOpenOnlyInATarget() {
    for (String typed : List.of("45 0", "45 any 0", "45 ~ 0", "45, ANY, 0")) {
      assertSays(ask("aim " + typed), "Target 45.5 0.5 (any height)");
      assertSays(ask("blast " + typed), "needs a height");
    }
  }

  @Test
  void whatIsNoPlaceIsRefusedWithItsCause() {
    for (String typed :
        List.of(
            "1",
            "a b c",
            "NaN 64 0",
            "1 Infinity 2",
            "1e400 64 0",
            "1 2 3 4",
            "0x10 1 2",
            "^1 ^2 ^3",
            "1 2 north")) {
      String answer = ask("aim " + typed);
      assertTrue(answer.contains("is not a place"), typed + " gave " + answer);
    }
    assertSays(ask("aim 30000001 64 0"), "outside the world");
    for (String typed : List.of("1,145 1419", "120,5 -35", "1,145 64 1,419")) {
      assertSays(ask("aim " + typed), "A comma in");
    }
    assertSays(ask("aim x=1 x=2 y=3"), "The labels in");
    player.locale = Locale.JAPAN;
    assertSays(ask("aim 1,145 1419"), "コンマ");
  }

  @Test
  void useSaysWhichBlockAPlaceWithDecimalsMeans() {
    assertSays(
        ask("use shaft 200.5 170 -300.5"),
        "200.5 170 -300.5 is taken as the block 200 170 -301",
        "stands at 200 170 -301");
    assertFalse(ask("use shaft 200 170 -300").contains("is taken as"));
  }

  @Test
  void useTakesItsWordsAfterThePlaceInAnyOrder() {
    FakeWorld second = new FakeWorld("Arena_2", host);
    host.worlds.add(second);
    player.moveTo(second, Vec3.ZERO);
    assertSays(ask("use shaft 1, 2, 3 Arena_2 mirror NORTH"), "stands at 1 2 3, facing north");
    assertSays(ask("use shaft /tp @s 1 2 3 0 0 west fake:Arena_2"), "stands at 1 2 3, facing west");
    assertSays(ask("use shaft 1 2 3 world"), "stands in the world world");
    assertSays(ask("use shaft 1 2 north"), "needs a height");
  }

  @Test
  void aNameWithFullWidthDigitsCanBeSetByOurOwnLinkAndEdited() throws IOException {
    write("cannons/shared/kayaku.json", shaft().replace("\"charge\"", "\"火薬１\""));
    ask("use kayaku");
    assertSays(ask("set 火薬１.count 7"), "7 TNT");
    assertSays(ask("set 火薬1.count＝８"), "8 TNT");
    assertSays(ask("table 火薬１.count 9"), "39 settings");
    plugin.execute(player, "aim 100 64 0");
    String link = nextLinks().getFirst();
    assertSays(link, "set 火薬１.count ");
    assertSays(ask(link), "bursts at");
    assertSays(ask("edit kayaku range 火薬１.count ４，１０"), "4 to 10");
  }

  @Test
  void intactKeepsTheGroundUnderAShotAndTravelsWithItsLinks() throws IOException {
    write(
        "cannons/shared/drop.json",
        """
        {"format": 1, "game": "1.21.11", "groups": [
          {"name": "drill", "position": [8.5, 64, 8.5], "velocity": [0, 0, 0], "fuse": 1},
          {"name": "shot", "payload": true, "position": [8.5, 66, 8.5], "velocity": [0, 0, 0], "tick": {"min": 5, "max": 6}}]}
        """);
    ask("use drop");
    for (String command : List.of("predict", "set shot.tick 6", "aim 8 64 8", "spread")) {
      assertFalse(ask(command + " --intact").contains(" 63 "), command);
      assertSays(ask(command), command.equals("spread") ? "about" : "8.5 63 8.5");
    }
    assertSays(ask("table"), "y 63.0");
    assertSays(ask("table --intact"), "y 64.0");
    player.lookAt(new Cell(8, 63, 8));
    plugin.execute(player, "aim --intact");
    assertSays(nextLinks().getFirst(), " --intact");
    assertSays(ask("aim follow --intact"), "wherever you look");
    assertEquals(List.of("--intact"), plugin.complete(player, "aim 1 2 3 --i"));
    assertEquals(List.of("--intact"), plugin.complete(player, "predict "));
    assertSays(ask("set --intact"), "/tntaim set DIAL");
    assertSays(ask("predict --intakt"), "/tntaim predict");
  }

  @Test
  void aWholeNumberThatIsNoneIsNamed() {
    for (String command :
        List.of("table page x", "build layer x", "edit shaft range charge.count 1 x")) {
      assertSays(ask(command), "\"x\" is not a whole number");
    }
    assertSays(ask("edit shaft range charge.count 1"), "/tntaim edit NAME range");
  }

  @Test
  void redstoneTicksAreTakenWhereverATickIsTyped() {
    assertSays(ask("edit shaft range shot.tick 5rt 20RT 1rt"), "10 to 40, in steps of 2");
    assertSays(ask("edit shaft range charge.count 5rt 9"), "\"5rt\" is not a whole number");
    assertSays(ask("trace tick 3rt"), "no trace yet");
    assertSays(ask("trace tick x"), "\"x\" is not a time");
  }

  /** The commands behind the links of the next answer. */
  private List<String> nextLinks() {
    host.until(() -> !player.chat.isEmpty(), () -> "No answer");
    List<String> links = new ArrayList<>();
    for (Component part : player.chat.remove().iterable(ComponentIteratorType.DEPTH_FIRST)) {
      if (part.clickEvent() != null) {
        links.add(part.clickEvent().value().substring("/tntaim ".length()));
      }
    }
    return links;
  }
}
