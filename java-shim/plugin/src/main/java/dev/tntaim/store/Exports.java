package dev.tntaim.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;

/** The folder of files that are written for people to take away. */
public final class Exports {
  private final Path dataFolder;

  public Exports(Path dataFolder) {
    this.dataFolder = dataFolder;
  }

  /**
   * Replaces the last file of this name, so that the folder cannot grow without end, and returns
   * its path within the plugin's folder.
   */
  public String write(String stem, String extension, String text) throws IOException {
    String file = "exports/" + stem.replaceAll("[^A-Za-z0-9._-]", "_") + "." + extension;
    SafeFiles.replace(dataFolder.resolve(file), text.getBytes(UTF_8));
    return file;
  }
}
