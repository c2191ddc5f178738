package dev.tntaim.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Target;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class NativeLibraryTest {
  @TempDir Path folder;

  /** Stands for a server in a JVM of its own: it prints what became of the engine, and exits. */
  static final class Server {
    public static void main(String[] args) {
      try {
        Engine engine = Engine.open(Path.of(args[0]), 2);
        Cannon shaft = engine.bundled("shaft").orElseThrow();
        System.out.println("dials: " + shaft.dials().size());
        // Exits in mid-solve, without closing.
        engine.solve(
            TerrainSource.offline(),
            shaft,
            Target.at(new Vec3(90, 64, 0)),
            Options.DEFAULT.withShots(100_000));
      } catch (EngineException unavailable) {
        System.out.println(unavailable.kind() + ": " + unavailable.getMessage());
      }
      System.exit(0);
    }
  }

  private String serverWith(String option) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process server =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                option,
                "-cp",
                classes,
                Server.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(server.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, server.waitFor(), output);
    return output;
  }

  private static List<Path> filesIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static URL homeOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  @Test
  void eachSystemGetsItsOwnLibrary() {
    assertEquals(
        "/natives/linux-x86_64/libtntaim_jni.so", Platform.of("Linux", "amd64", false).resource());
    assertEquals("linux-musl-x86_64", Platform.of("Linux", "amd64", true).id());
    assertEquals("linux-aarch64", Platform.of("Linux", "aarch64", false).id());
    assertEquals(
        new Platform("windows-x86_64", "tntaim_jni.dll"),
        Platform.of("Windows 11", "amd64", false));
    assertEquals(
        new Platform("macos-aarch64", "libtntaim_jni.dylib"),
        Platform.of("Mac OS X", "aarch64", false));
    assertTrue(Platform.mapsMusl(Stream.of("7f00-7f01 r-xp 0 08:01 12 /lib/ld-musl-x86_64.so.1")));
    assertFalse(Platform.mapsMusl(Stream.of("7f00-7f01 r--p 0 08:01 12 /home/musl/libc.so.6")));
  }

  @Test
  void aSystemWithoutALibraryIsNamed() {
    Platform odd = Platform.of("FreeBSD", "riscv64", false);
    EngineException failure =
        assertThrows(
            EngineException.class,
            () -> NativeLibrary.loadBundled(odd, List.of(folder), file -> {}));
    assertEquals("library_missing", failure.diagnostic().code());
    assertTrue(failure.getMessage().contains("freebsd-riscv64"));
  }

  /** Mounting takes root, so the linker here fails as the system's does in a noexec folder. */
  @Test
  void aFolderThatIsNoexecOrCannotBeMadeIsPassedOver() throws IOException {
    Path noexec = folder.resolve("noexec");
    Path underFile = Files.createFile(folder.resolve("file")).resolve("below");
    Path good = folder.resolve("good");
    List<Path> linked = new ArrayList<>();
    Consumer<Path> linker =
        file -> {
          if (file.startsWith(noexec)) {
            throw new UnsatisfiedLinkError("failed to map segment from shared object");
          }
          linked.add(file.getParent());
        };
    NativeLibrary.loadBundled(Platform.current(), List.of(noexec, underFile, good), linker);
    assertEquals(List.of(good), linked);
    assertEquals(List.of(), filesIn(noexec));

    String message =
        assertThrows(
                EngineException.class,
                () -> NativeLibrary.loadBundled(Platform.current(), List.of(noexec), linker))
            .getMessage();
    assertTrue(
        message.contains("failed to map segment") && message.contains("-Dtntaim.tmpdir"), message);
  }

  @Test
  void onlyOurOwnOldCopiesAreSwept() throws IOException {
    Path young = Files.createFile(folder.resolve("tntaim-unpacked-young"));
    Path foreign =
        Files.setLastModifiedTime(
            Files.createFile(folder.resolve("other.so")), FileTime.fromMillis(0));
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve("tntaim-unpacked-old")), FileTime.fromMillis(0));
    NativeLibrary.loadBundled(Platform.current(), List.of(folder), file -> {});
    assertEquals(Set.of(young, foreign), Set.copyOf(filesIn(folder)));
  }

  @Test
  void twoClassLoadersEachGetAWorkingEngine() throws Exception {
    URL[] path = {homeOf(Engine.class), homeOf(Gson.class)};
    for (int reload = 0; reload < 2; reload++) {
      try (URLClassLoader plugin = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
        Class<?> type = plugin.loadClass(Engine.class.getName());
        assertNotEquals(Engine.class, type);
        try (AutoCloseable engine =
            (AutoCloseable) type.getMethod("open", Path.class, int.class).invoke(null, folder, 1)) {
          Object scenes = type.getMethod("bundledNames").invoke(engine);
          assertTrue(((List<?>) scenes).contains("shaft"));
        }
      }
    }
  }

  @Test
  void aServerThatOnlyWarnsOfNativeAccessWorksAndCanExitInMidSolve() throws Exception {
    assertTrue(serverWith("-Xcheck:jni").contains("dials: 2"));
  }

  @Test
  @EnabledForJreRange(minVersion = 24)
  void aServerThatDeniesNativeAccessStaysUpAndIsToldTheOption() throws Exception {
    String output = serverWith("--illegal-native-access=deny");
    assertTrue(
        output.contains("UNAVAILABLE") && output.contains("--enable-native-access=ALL-UNNAMED"),
        output);
  }

  @Test
  void aWrongExplicitPathIsNotPassedOver() throws Exception {
    String output = serverWith("-Dtntaim.library=" + folder.resolve("absent.so"));
    assertTrue(output.contains("UNAVAILABLE") && output.contains("absent.so"), output);
  }
}
