package dev.tntaim.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
  private static final CannonName NAME = new CannonName("gun");
  private static final int SIZE = 4 << 20;
  private static final int KILLS = 5;

  /** Saves one version after another, each all of one byte, until it is killed. */
  public static void main(String[] arguments) throws IOException {
    CannonFolder cannons = new CannonStore(Path.of(arguments[0])).shared();
    byte[] scene = new byte[SIZE];
    for (byte version = 1; ; version++) {
      Arrays.fill(scene, version);
      cannons.save(NAME, scene);
    }
  }

  @Test
  @Timeout(300)
  void aProcessKilledInMidSaveLeavesAWholeCannon(@TempDir Path folder) throws Exception {
    CannonFolder cannons = new CannonStore(folder).shared();
    Path unfinished = folder.resolve("cannons/shared/gun.json.part");
    // Only a kill that leaves an unfinished file behind has come in mid-save.
    for (int midSave = 0; midSave < KILLS; midSave += Files.exists(unfinished) ? 1 : 0) {
      cannons.save(NAME, new byte[SIZE]);
      Process saver =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  KilledSaveTest.class.getName(),
                  folder.toString())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      try {
        while (!Files.exists(unfinished)) {
          assertTrue(saver.isAlive());
          Thread.sleep(1);
        }
      } finally {
        saver.destroyForcibly().waitFor();
      }

      byte[] found = cannons.read(NAME).orElseThrow();
      byte[] whole = new byte[SIZE];
      Arrays.fill(whole, found[0]);
      assertArrayEquals(whole, found);
      assertEquals(List.of(NAME), cannons.names());
    }
  }
}
