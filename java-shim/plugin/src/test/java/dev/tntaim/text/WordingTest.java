package dev.tntaim.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.engine.Diagnostic;
import dev.tntaim.testing.FakePlayer;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.ComponentIteratorType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordingTest {
  private static final Wording ENGLISH = Wording.of(Locale.UK, Locale.JAPANESE);
  private static final Wording JAPANESE = Wording.of(Locale.JAPAN, Locale.ENGLISH);

  static Map<String, String> templates(String file) throws IOException {
    Properties read = new Properties();
    try (Reader reader =
        new InputStreamReader(Wording.class.getResourceAsStream(file + ".properties"), UTF_8)) {
      read.load(reader);
    }
    return read.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, read::getProperty));
  }

  static Set<String> tags(String template) {
    return Pattern.compile("<\\w+>")
        .matcher(template)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  @ParameterizedTest
  @ValueSource(strings = {"messages", "server"})
  void japaneseHasEveryMessageWithTheSameArguments(String bundle) throws IOException {
    Map<String, String> english = templates(bundle + "_en");
    Map<String, String> japanese = templates(bundle + "_ja");
    assertEquals(new TreeSet<>(english.keySet()), new TreeSet<>(japanese.keySet()));
    english.forEach((key, text) -> assertEquals(tags(text), tags(japanese.get(key)), key));
  }

  @Test
  void japaneseHasEveryMessageOfBuilding() throws IOException {
    Map<String, String> english = templates("building_en");
    Map<String, String> japanese = templates("building_ja");
    english.forEach(
        (key, text) -> assertEquals(tags(text), tags(japanese.getOrDefault(key, "")), key));
  }

  @Test
  void aNounFollowsItsNumber() {
    Message counts = Message.of("aim.broken").with("depth", 1);
    assertEquals("1 block breaks, 1 deep.", ENGLISH.text(counts.with("count", 1)));
    assertEquals("11 blocks break, 1 deep.", ENGLISH.text(counts.with("count", 11)));
    Message stacks = Message.of("build.stacks").with("item", "x").with("stacks", 1);
    assertEquals("x (1 stack + 2)", ENGLISH.text(stacks.with("rest", 2)));
    assertEquals("x (1 stack)", ENGLISH.text(stacks.with("rest", "")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"messages_en", "server_en", "building_en", "diagnostics_en"})
  void noCountIsFollowedByABarePlural(String file) throws IOException {
    Pattern plural =
        Pattern.compile(
            "<(count|max|limit|ticks|value|certain|shots|seconds|jobs|threads)> (?!letters|applies|harmless)[a-z]+s\\b");
    templates(file).forEach((key, text) -> assertFalse(plural.matcher(text).find(), key));
  }

  @Test
  void aGuessThatTheEngineDidNotMakeIsLeftOut() {
    Function<String, String> said =
        nearest ->
            JAPANESE.text(
                Message.just(
                    new Diagnostic("unknown_block", "", Map.of("block", "x", "nearest", nearest))));
    assertTrue(said.apply("stone").contains("stone のことですか"));
    assertFalse(said.apply("").contains("のことですか"));
  }

  @Test
  void everyKeyInTheSourceHasAMessage() throws IOException {
    Set<String> keys = new TreeSet<>(templates("messages_en").keySet());
    keys.addAll(templates("server_en").keySet());
    keys.addAll(templates("building_en").keySet());
    Pattern use =
        Pattern.compile("(?:Message\\.of|new Refusal|Link\\.running)\\(\\s*\"([\\w.]+)\"[,)]");
    Set<String> used = new TreeSet<>();
    use.matcher(sources("java-shim/plugin/src/main/java"))
        .results()
        .forEach(match -> used.add(match.group(1)));
    assertTrue(used.size() > 100);
    used.removeAll(keys);
    assertEquals(Set.of(), used);
  }

  /** A translation whose code or arguments the engine has changed would silently go unused. */
  @ParameterizedTest
  @ValueSource(strings = {"diagnostics_en", "diagnostics_ja"})
  void everyTranslatedDiagnosticIsOneOfTheEngines(String file) throws IOException {
    String source = sources("native") + sources("java-shim/bridge/src/main/java/dev/tntaim/engine");
    templates(file)
        .forEach(
            (key, text) -> {
              String code = key.substring("diagnostic.".length());
              List<String> uses =
                  Pattern.compile("\"" + code + "\",[\\s\\S]*?\\);")
                      .matcher(source)
                      .results()
                      .map(MatchResult::group)
                      .toList();
              List<String> names =
                  tags(text).stream().map(tag -> tag.replaceAll("[<>]", "")).toList();
              assertTrue(
                  uses.stream()
                      .anyMatch(use -> names.stream().allMatch(name -> mentions(use, name))),
                  code);
            });
  }

  private static boolean mentions(String use, String argument) {
    return use.contains("{" + argument + "}") || use.contains("\"" + argument + "\"");
  }

  private static String sources(String folder) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of(System.getProperty("tntaim.root"), folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }

  @Test
  void anUnknownLanguageGetsTheOwnersChoice() {
    assertEquals(JAPANESE, Wording.of(Locale.FRENCH, Locale.JAPANESE));
    assertEquals(ENGLISH, Wording.of(Locale.FRENCH, Locale.ENGLISH));
  }

  @Test
  void anArgumentIsNeverMarkup() {
    String typed = "<click:run_command:/op me><bad>x</bad> <typed> \\<";
    Component shown = ENGLISH.clickable(Message.of("place.bad").with("typed", typed + "§c\n"));
    assertTrue(FakePlayer.text(shown).startsWith("\"" + typed + "?c?\" is not a place"));
    for (Component part : shown.iterable(ComponentIteratorType.DEPTH_FIRST)) {
      assertTrue(part.style().isEmpty());
    }
  }

  @Test
  void aHugeListIsCutShort() {
    String text = ENGLISH.text(Message.commas(IntStream.range(0, 10_000).boxed().toList()));
    assertTrue(text.endsWith("58, 59, ... and 9940 more."), text);
  }

  @Test
  void aConsoleIsShownALinksCommand() {
    assertEquals("stop (tntaim live)", ENGLISH.text(Message.just(Link.running("stop", "live"))));
  }

  @Test
  void aDiagnosticIsTranslatedByItsCodeOrElseStaysEnglish() {
    Function<Diagnostic, String> said = diagnostic -> JAPANESE.text(Message.just(diagnostic));
    assertTrue(
        said.apply(new Diagnostic("timed_out", "Late.", Map.of("seconds", "3"))).startsWith("3 秒"));
    assertEquals("Late.", said.apply(new Diagnostic("timed_out", "Late.", Map.of())));
    assertEquals("New <bad>.", said.apply(new Diagnostic("brand_new", "New <bad>.", Map.of())));
  }
}
