package dev.tntaim.jars;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContentsIT {
  @ParameterizedTest
  @EnumSource
  void holdsNoDeclarationAndNoLibraryUnderItsOwnName(Shipped jar) throws IOException {
    Set<String> names = jar.classes().keySet();
    assertEquals(
        List.of(), names.stream().filter(name -> !name.startsWith("dev/tntaim/")).toList());
    assertTrue(names.contains("dev/tntaim/shaded/gson/Gson.class"));
    assertTrue(names.contains("dev/tntaim/engine/NativeCalls.class"), "JNI needs this very name");
    assertEquals(
        jar == Shipped.FABRIC, names.stream().anyMatch(name -> name.contains("/adventure/")));
  }

  @ParameterizedTest
  @EnumSource
  void needsNoClassButItsOwnAndItsServers(Shipped jar) throws IOException {
    Map<String, byte[]> classes = jar.classes();
    Set<String> missing = new TreeSet<>();
    for (byte[] bytes : classes.values()) {
      for (PoolEntry entry : ClassFile.of().parse(bytes).constantPool()) {
        if (entry instanceof MemberRefEntry member) {
          missing.add(member.owner().asInternalName());
        }
      }
    }
    missing.removeIf(
        name ->
            name.startsWith("java/")
                || name.startsWith("[")
                || classes.containsKey(name + ".class"));
    missing.removeIf(name -> jar.provided.stream().anyMatch(name::startsWith));
    // Optional parts of cloud and Configurate, which nothing here reaches.
    missing.removeIf(name -> name.startsWith("com/google/inject/"));
    assertEquals(Set.of(), missing);
  }

  @ParameterizedTest
  @EnumSource
  void runsOnItsServersJava(Shipped jar) throws IOException {
    int newest =
        jar.classes().values().stream()
            .mapToInt(bytes -> ClassFile.of().parse(bytes).majorVersion())
            .max()
            .orElseThrow();
    assertEquals(jar.java, newest - 44);
  }

  @ParameterizedTest
  @EnumSource
  void describesItselfAndCarriesItsLicence(Shipped jar) throws IOException {
    Map<String, byte[]> files = jar.files();
    String description = new String(files.get(jar.description), StandardCharsets.UTF_8);
    assertFalse(description.contains("${"), description);
    Matcher entryPoint = Pattern.compile("dev\\.tntaim\\.[\\w.]+").matcher(description);
    assertTrue(entryPoint.find());
    assertTrue(files.containsKey(entryPoint.group().replace('.', '/') + ".class"));
    assertTrue(files.containsKey("META-INF/LICENSE"));
    assertTrue(files.containsKey("META-INF/THIRD-PARTY-NOTICES.md"));
  }

  @ParameterizedTest
  @EnumSource
  void holdsExactlyTheLibrariesThatWereBuilt(Shipped jar) throws IOException {
    Path folder = Path.of(System.getProperty("tntaim.natives"));
    Map<String, byte[]> packed = jar.files();
    packed.keySet().removeIf(name -> !name.startsWith("natives/"));
    assertFalse(packed.isEmpty(), "Build the CMake target tntaim_jni first.");
    try (Stream<Path> built = Files.walk(folder)) {
      for (Path library : built.filter(Files::isRegularFile).toList()) {
        String name = "natives/" + folder.relativize(library).toString().replace('\\', '/');
        assertArrayEquals(Files.readAllBytes(library), packed.remove(name), name);
      }
    }
    assertEquals(Set.of(), packed.keySet());
  }

  @Test
  void paperIsToldNotToRemapThePlugin() throws IOException {
    try (JarFile jar = new JarFile(Shipped.PAPER.path().toFile())) {
      assertEquals(
          "mojang",
          jar.getManifest().getMainAttributes().getValue("paperweight-mappings-namespace"));
    }
  }
}
