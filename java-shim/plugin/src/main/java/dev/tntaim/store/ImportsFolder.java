package dev.tntaim.store;

import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The one folder that {@code /tntaim import} reads. */
public final class ImportsFolder {
  private final Path folder;

  public ImportsFolder(Path dataFolder) {
    folder = dataFolder.resolve("imports");
  }

  public void create() throws IOException {
    if (!Files.isSymbolicLink(folder)) {
      Files.createDirectories(folder);
    }
  }

  public List<String> names() throws IOException {
    return files().stream().map(file -> file.getFileName().toString()).toList();
  }

  /** What was typed is only compared with the folder's listing, so it never becomes a path. */
  public byte[] read(String typed) throws IOException {
    for (Path file : files()) {
      if (file.getFileName().toString().equals(typed)) {
        return SafeFiles.read(file);
      }
    }
    throw new Refusal(Message.of("import.no_file").with("file", typed));
  }

  private List<Path> files() throws IOException {
    if (Files.isSymbolicLink(folder)) {
      throw new Refusal("import.linked_folder");
    }
    return SafeFiles.list(folder);
  }
}
