package dev.tntaim.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportsFolderTest {
  @TempDir Path data;
  private ImportsFolder imports;
  private Path outside;

  @BeforeEach
  void fill() throws IOException {
    imports = new ImportsFolder(data);
    imports.create();
    outside = Files.writeString(data.resolve("outside.json"), "outside");
    Files.writeString(data.resolve("imports/my gun.json"), "inside");
    Files.createSymbolicLink(data.resolve("imports/link.json"), outside);
    Files.createSymbolicLink(data.resolve("imports/up"), data);
  }

  @Test
  void onlyPlainFilesAreListedAndRead() throws IOException {
    assertEquals(List.of("my gun.json"), imports.names());
    assertEquals("inside", new String(imports.read("my gun.json"), UTF_8));
  }

  @Test
  void nothingOutsideCanBeNamed() {
    for (String typed :
        List.of("../outside.json", outside.toString(), "link.json", "up/outside.json", ".", "")) {
      assertThrows(Refusal.class, () -> imports.read(typed), typed);
    }
  }

  @Test
  void aLinkedFolderIsNotFollowed(@TempDir Path other) throws IOException {
    Files.createSymbolicLink(other.resolve("imports"), data);
    assertThrows(Refusal.class, () -> new ImportsFolder(other).read("outside.json"));
  }

  @Test
  void aHugeFileIsRefused() throws IOException {
    Files.write(data.resolve("imports/huge"), new byte[(16 << 20) + 1]);
    Refusal refusal = assertThrows(Refusal.class, () -> imports.read("huge"));
    assertEquals("file.too_big", refusal.message().key());
  }
}
