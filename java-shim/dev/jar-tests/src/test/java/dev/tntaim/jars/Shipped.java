package dev.tntaim.jars;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The jars that owners install. */
enum Shipped {
  PAPER(
      21,
      "plugin.yml",
      List.of(
          "org/bukkit/",
          "io/papermc/",
          "com/destroystokyo/",
          "net/kyori/adventure/",
          "net/kyori/examination/")),
  FABRIC(
      25,
      "fabric.mod.json",
      List.of("net/minecraft/", "net/fabricmc/", "com/mojang/", "org/slf4j/"));

  final int java;
  final String description;

  /** The packages that its server has. */
  final List<String> provided;

  Shipped(int java, String description, List<String> provided) {
    this.java = java;
    this.description = description;
    this.provided = provided;
  }

  Path path() {
    return Path.of(System.getProperty("tntaim.jar." + name().toLowerCase(Locale.ROOT)));
  }

  Map<String, byte[]> files() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (JarFile jar = new JarFile(path().toFile())) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (!entry.isDirectory()) {
          files.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    return files;
  }

  Map<String, byte[]> classes() throws IOException {
    Map<String, byte[]> classes = files();
    classes.keySet().removeIf(name -> !name.endsWith(".class"));
    return classes;
  }
}
