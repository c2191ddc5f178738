package dev.tntaim.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FlagsTest {
  @Test
  void servesOnTheGamesPortByDefault() {
    assertFalse(Flags.parse().demo());
    assertEquals(25565, Flags.parse("--play").port());
    assertEquals(0, Flags.parse("--port", "0").port());
  }

  @Test
  void demoKeepsAwayFromWhatWasSavedInPlay() {
    assertNotEquals(Flags.parse().data(), Flags.parse("--demo").data());
    assertEquals(Path.of("a b"), Flags.parse("--demo", "--data", "a b").data());
  }

  @Test
  void badInputSaysWhatWasExpected() {
    assertEquals(
        "Expected a port from 0 to 65535, not \"65536\".",
        refusal(() -> Flags.parse("--port", "65536")));
    assertEquals("Expected a port from 0 to 65535.", refusal(() -> Flags.parse("--port")));
    assertTrue(refusal(() -> Flags.parse("--prot")).startsWith("There is no option --prot."));
    assertTrue(refusal(() -> Words.of("1 NaN 3").point()).startsWith("Expected y from"));
  }

  private static String refusal(Runnable action) {
    return assertThrows(Refusal.class, action::run).getMessage();
  }
}
