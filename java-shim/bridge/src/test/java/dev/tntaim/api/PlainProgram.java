package dev.tntaim.api;

import java.nio.file.Path;
import java.util.Map;

/** The example without a server in docs/library.md. */
final class PlainProgram {
  private PlainProgram() {}

  static Map<String, String> advise(Path folder) {
    try (Standalone tntaim = Standalone.open(folder)) {
      Point target = new Point(120, 64, 0.5);
      Solutions answer =
          tntaim.solve(CannonScene.of("shaft"), target, 2, ShotOptions.DEFAULT).join();
      return answer.best().getFirst().setting();
    }
  }
}
