package dev.tntaim.engine;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Unpacks the library from the jar and loads it, once for each class loader. */
final class NativeLibrary {
  /** A library to load in place of the jar's own. */
  static final String PATH_PROPERTY = "tntaim.library";

  /** The folder to try first, where the others forbid running programs. */
  static final String FOLDER_PROPERTY = "tntaim.tmpdir";

  private static final String PREFIX = "tntaim-unpacked-";

  /** Another process may be between unpacking a younger copy and loading it. */
  private static final Duration LEFTOVER_AGE = Duration.ofMinutes(10);

  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load(Path pluginFolder) {
    if (loaded) {
      return;
    }
    String explicit = System.getProperty(PATH_PROPERTY);
    if (explicit == null) {
      loadBundled(Platform.current(), folders(pluginFolder), NativeLibrary::link);
    } else {
      loadExplicit(explicit, NativeLibrary::link);
    }
    checkProtocol();
    loaded = true;
  }

  static void loadExplicit(String path, Consumer<Path> linker) {
    try {
      linker.accept(Path.of(path).toAbsolutePath());
    } catch (IllegalCallerException denied) {
      throw accessDenied(denied);
    } catch (UnsatisfiedLinkError | InvalidPathException failure) {
      throw unavailable(
          "library_path",
          "The library named by -D"
              + PATH_PROPERTY
              + " did not load: {cause}. Correct that option, or remove it.",
          Map.of("cause", String.valueOf(failure.getMessage())),
          failure);
    }
  }

  /** Each copy has a new name, because a JVM lets only one class loader load any one path. */
  static void loadBundled(Platform platform, List<Path> folders, Consumer<Path> linker) {
    URL library = NativeLibrary.class.getResource(platform.resource());
    if (library == null) {
      throw unavailable(
          "library_missing",
          "This jar has no library for {platform}. Use a release jar; or build tntaim on this"
              + " machine and start Java with -D"
              + PATH_PROPERTY
              + "=FILE.",
          Map.of("platform", platform.id()),
          null);
    }
    List<String> causes = new ArrayList<>();
    Throwable last = null;
    for (Path folder : folders) {
      Path copy = folder.resolve(PREFIX + UUID.randomUUID() + "-" + platform.fileName());
      try {
        unpack(library, folder, copy);
        linker.accept(copy.toAbsolutePath());
        return;
      } catch (IllegalCallerException denied) {
        throw accessDenied(denied);
      } catch (IOException | UnsatisfiedLinkError | SecurityException failure) {
        causes.add(folder + " (" + failure + ")");
        last = failure;
      } finally {
        deleteIfAllowed(copy);
      }
    }
    throw unavailable(
        "library_not_loaded",
        "The library for {platform} did not load from {cause}. If those folders are read-only or"
            + " mounted noexec, start Java with -D"
            + FOLDER_PROPERTY
            + "=FOLDER, naming one that is neither. If the system's C library is too old, use a"
            + " release jar.",
        Map.of("platform", platform.id(), "cause", String.join(", nor from ", causes)),
        last);
  }

  static List<Path> folders(Path pluginFolder) {
    List<Path> folders = new ArrayList<>();
    String chosen = System.getProperty(FOLDER_PROPERTY);
    if (chosen != null) {
      folders.add(Path.of(chosen));
    }
    folders.add(pluginFolder.resolve("native"));
    folders.add(Path.of(System.getProperty("java.io.tmpdir")));
    return folders;
  }

  private static void link(Path file) {
    System.load(file.toString());
  }

  private static void unpack(URL library, Path folder, Path copy) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    sweep(folder);
    URLConnection connection = library.openConnection();
    // A cached jar would stay open, and stale, after the plugin is replaced.
    connection.setUseCaches(false);
    try (InputStream in = connection.getInputStream()) {
      Files.copy(in, copy);
    }
  }

  /** Windows cannot delete a loaded library, so its copies are removed by a later start. */
  private static void sweep(Path folder) throws IOException {
    long cutoff = Instant.now().minus(LEFTOVER_AGE).toEpochMilli();
    try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, PREFIX + "*")) {
      for (Path leftover : leftovers) {
        if (leftover.toFile().lastModified() < cutoff) {
          deleteIfAllowed(leftover);
        }
      }
    }
  }

  private static void deleteIfAllowed(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException inUse) {
      // A later sweep tries again.
    }
  }

  private static void checkProtocol() {
    try {
      if (NativeCalls.protocol() == NativeCalls.PROTOCOL) {
        return;
      }
    } catch (UnsatisfiedLinkError foreign) {
      throw mismatch(foreign);
    }
    throw mismatch(null);
  }

  private static EngineException mismatch(@Nullable Throwable cause) {
    return unavailable(
        "library_mismatch",
        "The library does not belong to this version of tntaim. Remove -D"
            + PATH_PROPERTY
            + ", and do not relocate dev.tntaim.engine when shading.",
        Map.of(),
        cause);
  }

  private static EngineException accessDenied(IllegalCallerException denied) {
    return unavailable(
        "native_access_denied",
        "Java forbids this plugin to load its library. Start Java with"
            + " --enable-native-access=ALL-UNNAMED.",
        Map.of(),
        denied);
  }

  private static EngineException unavailable(
      String code, String pattern, Map<String, String> args, @Nullable Throwable cause) {
    String message = pattern;
    for (Map.Entry<String, String> arg : args.entrySet()) {
      message = message.replace("{" + arg.getKey() + "}", arg.getValue());
    }
    return new EngineException(
        EngineException.Kind.UNAVAILABLE, new Diagnostic(code, message, args), cause);
  }
}
