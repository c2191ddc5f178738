package dev.tntaim.bench;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.engine.Engine;
import java.nio.file.Path;

/** What the benchmarks share. */
final class Engines {
  private Engines() {}

  static Path folder() {
    return Path.of(System.getProperty(Main.FOLDER_PROPERTY, "."));
  }

  /** With as many threads as the plugin takes by default. */
  static Engine open() {
    return Engine.open(folder(), 0);
  }

  static Cannon bundled(Engine engine, String name) {
    return engine.bundled(name).orElseThrow();
  }
}
