package dev.tntaim.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tntaim.engine.Target;
import dev.tntaim.engine.Vec3;
import dev.tntaim.text.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoordinatesTest {
  private static final Vec3 FEET = new Vec3(10.25, 70, -3.5);

  @ParameterizedTest
  @ValueSource(
      strings = {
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
        "X: 140 Y: 64 Z: -21",
        "x=140, y=64, z=-21",
        "/execute in minecraft:overworld run tp @s 140.50 64.00 -20.50 -90.15 12.30",
        "/setblock 140 64 -21 minecraft:stone_slab[type=top,waterlogged=false]",
        "１４０　６４　－２１",
        "１４０、６４、ー２１",
        "１４０．５／６４／−２０．５",
        "~130.25 ~-6 ~-17"
      })
  void everyFormOfOnePlaceIsThatPlace(String typed) {
    assertEquals(Target.at(new Vec3(140.5, 64, -20.5)), Coordinates.parse(typed, FEET).target());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1145 1419", "1145 any 1419", "1145 ~ 1419", "1145, ANY, 1419"})
  void theHeightCanBeLeftOpen(String typed) {
    assertEquals(
        new Target(new Vec3(1145.5, 70, 1419.5), true), Coordinates.parse(typed, FEET).target());
  }

  @Test
  void aTildeAmongTildesIsThePlayersHeight() {
    assertEquals(
        Target.at(new Vec3(110.25, 70, -3.5)), Coordinates.parse("~100 ~ ~", FEET).target());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1",
        "a b c",
        "NaN 64 0",
        "1 Infinity 2",
        "1e400 64 0",
        "1 2 3 4",
        "0x10 1 2",
        "1f 2 3",
        "30000001 64 0",
        "^1 ^2 ^3",
        "1 2 north",
        "1,145 64 1,419"
      })
  void whatIsNoPlaceIsRefused(String typed) {
    assertThrows(Refusal.class, () -> Coordinates.parse(typed, FEET).target());
  }

  @Test
  void theConsoleHasNoPlaceOfItsOwn() {
    Refusal refusal = assertThrows(Refusal.class, () -> Coordinates.parse("~ 64 0", (Vec3) null));
    assertEquals("place.relative", refusal.message().key());
  }

  @Test
  void wordsAfterThePlaceAreKept() {
    assertEquals(
        List.of("north", "mirror"), Coordinates.parse("1, 2, 3 north mirror", FEET).rest());
  }
}
