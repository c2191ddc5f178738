package dev.tntaim.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CannonNameTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ".",
        "..",
        "../x",
        "a/b",
        "a\\b",
        "c:x",
        "．．／x",
        "a.json",
        "-a",
        "a b",
        "a\0",
        "<red>x",
        "§cx",
        "%2e",
        "CON",
        "lpt1",
        "abcdefghijklmnopqrstuvwxy"
      })
  void whatCouldBeAPathOrMarkupIsRefused(String typed) {
    assertThrows(Refusal.class, () -> new CannonName(typed));
  }

  @Test
  void caseAndWidthDoNotMatter() {
    assertEquals(new CannonName("big-gun_2"), new CannonName("Ｂｉｇ-GUN_２"));
  }

  @Test
  void theLongestJapaneseNameCanBeSavedAndSetAside(@TempDir Path folder) throws IOException {
    CannonName name = new CannonName("砲".repeat(CannonName.MAX_LENGTH));
    CannonFolder cannons = new CannonStore(folder).shared();
    cannons.save(name, new byte[] {1});
    assertEquals(List.of(name), cannons.names());
    assertTrue(Files.exists(cannons.setAside(name)));
  }
}
