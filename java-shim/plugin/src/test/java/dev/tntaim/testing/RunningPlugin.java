package dev.tntaim.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.TntAim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that type commands into the real plugin, on a fake host. */
public abstract class RunningPlugin {
  @TempDir protected Path folder;
  protected FakeHost host;
  protected TntAim plugin;
  protected FakePlayer player;

  @BeforeEach
  void start() {
    host = new FakeHost(folder);
    plugin = TntAim.start(host);
    player = host.join("alex");
    assertEquals(List.of(), host.logged);
  }

  @AfterEach
  void stop() {
    plugin.close();
    assertEquals(List.of(), host.logged.stream().filter(line -> line.startsWith("error")).toList());
  }

  protected String ask(String command) {
    return ask(player, command);
  }

  protected String ask(FakePlayer who, String command) {
    who.chat.clear();
    plugin.execute(who, command);
    return next(who);
  }

  protected String next(FakePlayer who) {
    host.until(() -> !who.chat.isEmpty(), () -> "No answer");
    return FakePlayer.text(who.chat.remove());
  }

  protected void configure(String yaml) throws IOException {
    write("config.yml", yaml);
    assertSays(ask("reload"), "Reloaded");
  }

  protected Path write(String file, String text) throws IOException {
    Path path = folder.resolve(file);
    Files.createDirectories(path.getParent());
    return Files.writeString(path, text);
  }

  public static String shaft() throws IOException {
    return Files.readString(Path.of(System.getProperty("tntaim.root"), "examples", "shaft.json"));
  }

  public static void assertSays(String answer, String... parts) {
    for (String part : parts) {
      assertTrue(answer.contains(part), () -> "Expected \"" + part + "\" in:\n" + answer);
    }
  }
}
