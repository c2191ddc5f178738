package dev.tntaim.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Which of the jar's libraries fits a machine.
 *
 * @param id the folder that holds it, such as "linux-musl-x86_64"
 */
record Platform(String id, String fileName) {
  static Platform current() {
    return of(System.getProperty("os.name", ""), System.getProperty("os.arch", ""), runsOnMusl());
  }

  static Platform of(String osName, String osArch, boolean musl) {
    String os = osName.toLowerCase(Locale.ROOT);
    String arch =
        switch (osArch.toLowerCase(Locale.ROOT)) {
          case "amd64", "x86_64", "x64" -> "x86_64";
          case "aarch64", "arm64" -> "aarch64";
          default -> osArch;
        };
    if (os.startsWith("windows")) {
      return new Platform("windows-" + arch, "tntaim_jni.dll");
    }
    if (os.startsWith("mac") || os.startsWith("darwin")) {
      return new Platform("macos-" + arch, "libtntaim_jni.dylib");
    }
    return new Platform(os.replace(' ', '-') + (musl ? "-musl-" : "-") + arch, "libtntaim_jni.so");
  }

  String resource() {
    return "/natives/" + id + "/" + fileName;
  }

  /** What this process has mapped counts, since a machine can have both C libraries. */
  static boolean mapsMusl(Stream<String> mappings) {
    return mappings.anyMatch(line -> line.contains("/ld-musl-") || line.contains("/libc.musl-"));
  }

  private static boolean runsOnMusl() {
    try (Stream<String> maps =
        Files.lines(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1)) {
      return mapsMusl(maps);
    } catch (IOException | UncheckedIOException notLinux) {
      return false;
    }
  }
}
