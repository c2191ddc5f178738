package dev.tntaim.api.internal;

import dev.tntaim.api.Notice;
import dev.tntaim.api.TntAimException;
import dev.tntaim.cannon.Scanned;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.world.Cell;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Where the API's calls are worked out. Both methods are called on any thread. */
@FunctionalInterface
public interface ApiWorld {
  TerrainSource terrain();

  /** Copies the build that is wired to a button or lever, and finds its dials. */
  default CompletableFuture<Scanned> scan(Cell input, Steps steps) {
    throw new TntAimException(
        new Notice("needs_world", "This needs a server's world. Run it in one.", Map.of()));
  }
}
