package dev.tntaim.store;

import java.nio.file.Path;
import java.util.UUID;

/** The saved cannons. To this class a cannon is only the bytes of its scene. */
public final class CannonStore {
  private final Path folder;

  public CannonStore(Path dataFolder) {
    folder = dataFolder.resolve("cannons");
  }

  public CannonFolder shared() {
    return new CannonFolder(folder.resolve("shared"));
  }

  public CannonFolder of(UUID player) {
    return new CannonFolder(folder.resolve("players").resolve(player.toString()));
  }
}
