package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.tntaim.testing.FakeWorld;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.WorldInfo;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A machine that is not built in the world. The end-to-end tests scan and fire one that is. */
class MachineTest extends RunningPlugin {
  @BeforeEach
  void share() throws IOException {
    write(
        "cannons/shared/gun.json",
        """
        {"format": 2, "game": "1.21.11", "origin": [4, 64, 0], "facing": "east",
         "blocks": [
           {"at": [1, 64, 0], "block": "stone_button[face=floor]"},
           {"at": [2, 64, 0], "block": "repeater[facing=west,delay=2]"},
           {"at": [3, 64, 0], "block": "dispenser[facing=east]", "items": [{"item": "tnt"}]},
           {"at": [1, 64, 9], "block": "lever[face=floor]"}],
         "inputs": [{"press": [1, 64, 0]}],
         "dials": {"delay": {"repeaters": [[2, 64, 0]]}},
         "payload": [[3, 64, 0]]}
        """);
    assertSays(ask("use gun"), "gun stands at 4 64 0", "2 to 8, in steps of 2");
  }

  @Test
  void anUnbuiltMachineHasAllItsControlsListed() {
    // 6 for the repeater, 4 for the dispenser, and 79 more for the fuse.
    assertSays(
        ask("set delay 6"),
        "tick 89",
        "notch 3: 2 64 0",
        "load with TNT: 3 64 0",
        "not built there",
        "first at 1 64 0");
    player.denied.add("tntaim.scan");
    String answer = ask("set delay 4");
    assertSays(answer, "notch 2: 2 64 0", "not those of the saved cannon");
    assertFalse(answer.contains("first at"), answer);
  }

  @Test
  void itsControlsTurnWithIt() {
    ask("use gun 20 64 20 south");
    assertSays(ask("predict"), "notch 2: 20 64 18", "load with TNT: 20 64 19");
  }

  @Test
  void anotherRedstoneImplementationIsWarnedOf() {
    ((FakeWorld) host.worlds().getFirst()).machinery =
        Map.of(WorldInfo.REDSTONE_IMPLEMENTATION, "eigencraft", "ticks-per.hopper-check", 4);
    assertSays(ask("status"), "! redstone-implementation is eigencraft", "hopper-check 4");
    assertSays(ask("predict"), "! The redstone implementation eigencraft");
    ask("use shaft");
    assertFalse(ask("predict").contains("eigencraft"));
  }

  @Test
  void aWrongEditNamesItsCauseAndARightOneIsSaved() {
    assertSays(ask("edit gun range delay 2 4"), "follows from its blocks");
    assertSays(ask("edit gun add more 1 64 0"), "stone_button at 1 64 0");
    assertSays(ask("edit gun add delay 1 64 9"), "holds lever");
    assertSays(ask("edit gun add payload 9 70 9"), "only air");
    assertSays(ask("edit gun remove dealy"), "The dials are: delay");
    assertSays(ask("edit gun remove delay 3 64 0"), "not part of delay");
    assertSays(ask("edit gun rename delay payload"), "cannot be named");
    assertSays(ask("edit shaft add delay 1 64 0"), "Only a scanned cannon");

    assertSays(ask("edit gun add bank 1 64 9"), "Saved");
    assertSays(ask("edit gun switches bank 1 2"), "one number for each");
    assertSays(ask("edit gun switches bank 8"), "0 to 8");
    assertSays(ask("edit gun rename delay fuse"), "fuse");
    assertSays(ask("set bank 8"), "Levers on: 1 64 9");
    assertFalse(ask("edit gun remove fuse").contains("fuse"));
    assertFalse(ask("use gun").contains("fuse"));
  }

  @Test
  void scanningNeedsItsPermissionAndAnInput() {
    assertSays(ask("scan mine"), "Look at the button");
    player.operator = false;
    assertSays(ask("scan mine"), "tntaim.scan");
  }
}
