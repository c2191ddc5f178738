package dev.tntaim.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** One folder of saved cannons: a player's own, or the shared one. */
public final class Shelf {
  private static final String ENDING = ".json";

  private final Path folder;

  Shelf(Path folder) {
    this.folder = folder;
  }

  public List<CannonName> names() throws IOException {
    return List.copyOf(files().keySet());
  }

  public Optional<byte[]> read(CannonName name) throws IOException {
    Path file = files().get(name);
    return file == null ? Optional.empty() : Optional.of(SafeFiles.read(file));
  }

  public void save(CannonName name, byte[] scene) throws IOException {
    SafeFiles.replace(fileOf(name), scene);
  }

  /** The latest one to go is kept, so that an owner can undo a slip. */
  public void forget(CannonName name) throws IOException {
    Files.move(fileOf(name), folder.resolve("last.forgotten"), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Takes a damaged file out of use without changing it, and returns where it went. */
  public Path setAside(CannonName name) throws IOException {
    return SafeFiles.setAside(fileOf(name));
  }

  private Path fileOf(CannonName name) throws IOException {
    return files().getOrDefault(name, folder.resolve(name.fileStem() + ENDING));
  }

  /** By listing, so that an owner's "BigGun.json" is found as "biggun". */
  private SortedMap<CannonName, Path> files() throws IOException {
    SortedMap<CannonName, Path> found = new TreeMap<>();
    for (Path file : SafeFiles.list(folder)) {
      String fileName = file.getFileName().toString();
      if (fileName.endsWith(ENDING)) {
        CannonName.ofFileStem(fileName.substring(0, fileName.length() - ENDING.length()))
            .ifPresent(name -> found.put(name, file));
      }
    }
    return found;
  }
}
