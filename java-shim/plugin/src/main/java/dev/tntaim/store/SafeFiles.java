package dev.tntaim.store;

import dev.tntaim.text.Message;
import dev.tntaim.text.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.stream.Stream;

/** File operations that lose nothing if the process dies, and follow no link to a file. */
public final class SafeFiles {
  /** The engine's own limit for a scene file. */
  private static final int MAX_MEGABYTES = 16;

  private SafeFiles() {}

  /**
   * Afterwards the file holds its old content or the new, whenever the process or the power stops.
   * It keeps its permissions. Two threads must not write one file at once.
   */
  public static void replace(Path file, byte[] content) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    Files.createDirectories(folder);
    Path unfinished = file.resolveSibling(file.getFileName() + ".part");
    Files.deleteIfExists(unfinished);
    try (FileChannel channel =
        FileChannel.open(unfinished, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      copyAccess(file, unfinished);
      ByteBuffer rest = ByteBuffer.wrap(content);
      while (rest.hasRemaining()) {
        channel.write(rest);
      }
      channel.force(true);
    }
    Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
    flushFolder(folder);
  }

  private static void copyAccess(Path from, Path to) throws IOException {
    PosixFileAttributeView access = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (access != null && Files.exists(from)) {
      access.setPermissions(Files.getPosixFilePermissions(from));
    }
  }

  private static void flushFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException ignored) {
      // Windows cannot open a folder. The rename is atomic all the same.
    }
  }

  static byte[] read(Path file) throws IOException {
    int maxBytes = MAX_MEGABYTES << 20;
    try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
      byte[] content = in.readNBytes(maxBytes + 1);
      if (content.length > maxBytes) {
        throw new Refusal(
            Message.of("file.too_big").with("file", file.getFileName()).with("max", MAX_MEGABYTES));
      }
      return content;
    }
  }

  /** The plain files directly in a folder, by name; none if there is no such folder. */
  static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS))
          .sorted()
          .toList();
    }
  }

  /** Renames a file to the first free name that ends in .damaged-N, and returns that. */
  static Path setAside(Path file) throws IOException {
    for (int number = 1; ; number++) {
      try {
        return Files.move(file, file.resolveSibling(file.getFileName() + ".damaged-" + number));
      } catch (FileAlreadyExistsException ignored) {
        // An earlier one has this number.
      }
    }
  }
}
