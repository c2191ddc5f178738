package dev.tntaim.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** One folder of saved cannons: a player's own, or the shared one. */
public final class CannonFolder {
  private static final String ENDING = ".json";

  private final Path folder;

  CannonFolder(Path folder) {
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

  /** Where the cannon is, or would be saved. */
  public Path fileOf(CannonName name) throws IOException {
    return files().getOrDefault(name, folder.resolve(name.fileStem() + ENDING));
  }

  /**
   * Every scene file gets a name, whatever an owner called it. A file that spells a name has the
   * first claim to it, and among those the last in order, which is the one in lower case.
   */
  private SortedMap<CannonName, Path> files() throws IOException {
    SortedMap<CannonName, Path> found = new TreeMap<>();
    List<Path> scenes = SafeFiles.list(folder).stream().filter(CannonFolder::isScene).toList();
    for (Path file : scenes) {
      CannonName.ofFileStem(stem(file)).ifPresent(name -> found.put(name, file));
    }
    Set<Path> named = Set.copyOf(found.values());
    for (Path file : scenes) {
      if (!named.contains(file)) {
        found.put(CannonName.after(stem(file), found.keySet()), file);
      }
    }
    return found;
  }

  /** Hidden files, such as the "._gun.json" of macOS, are no cannons. */
  private static boolean isScene(Path file) {
    String name = file.getFileName().toString();
    return !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(ENDING);
  }

  private static String stem(Path scene) {
    String name = scene.getFileName().toString();
    return name.substring(0, name.length() - ENDING.length());
  }
}
