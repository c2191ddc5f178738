package dev.tntaim.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.api.TntAimApi;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.paper.PaperLifecycle.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.GameRules;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.TNTPrimed;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class TntAimPluginTest {
  private static final String POWDER =
      """
      {"format": 1, "game": "1.21.11", "groups": [{"name": "shot", "entity": "sand", "payload": true,
        "block": "red_concrete_powder", "position": [0.5, 100, 0.5], "velocity": [1, 0, 0]}]}
      """;

  @TempDir Path folder;
  private PaperLifecycle server;

  private void start(Kind kind) {
    server = new PaperLifecycle(kind, folder);
    server.enable();
  }

  @AfterEach
  void leavesNothingBehind() {
    server.disable();
    assertEquals(List.of(), server.fake.everyTick);
    assertEquals(List.of(), server.services);
    assertEquals(Optional.empty(), TntAimApi.get());
    assertEquals(
        List.of(),
        Thread.getAllStackTraces().keySet().stream()
            .map(Thread::getName)
            .filter(name -> name.startsWith("tntaim"))
            .toList());
  }

  private static void assertSays(String answer, String part) {
    assertTrue(answer.contains(part), answer);
  }

  @ParameterizedTest
  @EnumSource(names = {"PAPER", "FOLIA"})
  void startsAnswersAndCompletes(Kind kind) {
    start(kind);
    assertEquals(List.of(TntAimApi.get().orElseThrow()), server.services);
    assertSays(server.ask("status"), "world: paper 1.21.11, y -64..319");
    assertSays(server.ask("use shaft 0 70 0 east"), "shaft stands at");
    assertSays(server.ask("predict"), "bursts at");
    assertEquals(
        List.of("status"),
        server
            .plugin
            .onTabComplete(server.consoleSender(), null, "tntaim", new String[] {"stat"})
            .stream()
            .filter(word -> word.startsWith("stat"))
            .toList());
    assertEquals(List.of(), server.messages());
  }

  @Test
  void theApiIsListedOnceAFaultyConfigIsMended() throws IOException {
    Files.writeString(folder.resolve("config.yml"), "language: xx");
    start(Kind.PAPER);
    assertEquals(List.of(), server.services);
    Files.writeString(folder.resolve("config.yml"), "");
    assertSays(server.ask("reload"), "Reloaded");
    assertEquals(List.of(TntAimApi.get().orElseThrow()), server.services);
  }

  @ParameterizedTest
  @EnumSource
  void disablingInMidSelfTestRemovesItsEntities(Kind kind) {
    beginSelfTest(kind);
    server.disable();
    assertEquals(Map.of(), server.entities);
  }

  @Test
  void entitiesThatFoliaKeepsOutOfReachAreHarmless() {
    beginSelfTest(Kind.FOLIA);
    server.globally(() -> server.plugin.setEnabled(false));
    assertEquals(List.of(), server.messages());
    assertTrue(server.entities.size() >= 7);
    server.entities.forEach(
        (entity, set) -> {
          assertEquals(false, set.get("setPersistent"));
          if (entity instanceof TNTPrimed && (float) set.get("setYield") > 0) {
            assertTrue(entity.getY() > 320 + 32 && (int) set.get("setFuseTicks") < 10);
          } else if (entity instanceof FallingBlock) {
            assertEquals(true, set.get("setCancelDrop"));
          }
        });
  }

  private void beginSelfTest(Kind kind) {
    start(kind);
    assertSays(server.ask("selftest 0 70 0"), "harmless");
    server.tickUntil(() -> !server.entities.isEmpty());
  }

  @Test
  void aTickManagerThatThrowsIsAskedOnceAndTicksAreStillSeen() {
    beginSelfTest(Kind.CANVAS);
    server.tickUntil(() -> server.entities.size() == 3);
    assertEquals(1, server.tickManagerCalls.get());
    assertEquals(1, server.logged.size(), server.messages()::toString);
  }

  @Test
  void anyOtherCallThatThrowsInEveryTickTurnsThePluginOff() {
    beginSelfTest(Kind.PAPER);
    Thread main = Thread.currentThread();
    AtomicInteger calls = new AtomicInteger();
    server.fake.serverAnswers.answering(
        "isOwnedByCurrentRegion",
        given -> {
          if (given[0] instanceof World) {
            throw new UnsupportedOperationException("call " + calls.incrementAndGet());
          }
          return Thread.currentThread() == main;
        });
    for (int tick = 0; tick < 500; tick++) {
      server.tick();
    }
    assertTrue(calls.get() < 3 * FaultGuard.MOST_REPEATS);
    assertTrue(server.logged.size() <= 3, server.messages()::toString);
    assertSays(server.messages().toString(), "tntaim is off");
    assertEquals(Map.of(), server.entities);
    assertSays(server.ask("status"), "not running");
  }

  @Test
  void aPausedServerStillAnswersItsConsole() {
    start(Kind.PAPER);
    server.paused = true;
    assertSays(server.ask("selftest"), "pause-when-empty-seconds");
  }

  @Test
  void readsTheGameRuleAsItIsNow() {
    start(Kind.PAPER);
    assertFalse(server.ask("status").contains("tnt_explodes"));
    server.fake.worldAnswers.answering(
        "getGameRuleValue", rule -> rule[0] != GameRules.TNT_EXPLODES);
    assertSays(server.ask("status"), "tnt_explodes is off");
  }

  @Test
  void firesConcretePowderAsWhatItIs() throws IOException {
    Files.writeString(folder.resolve("config.yml"), "fire: {enabled: true}");
    Files.writeString(
        Files.createDirectories(folder.resolve("cannons/shared")).resolve("powder.json"), POWDER);
    start(Kind.FOLIA);
    server.ask("use powder");
    assertSays(server.ask("fire"), "Fired");
    Map<String, Object> set = server.entities.values().iterator().next();
    assertSays(((BlockData) set.get("setBlockData")).getAsString(), "red_concrete_powder");
    assertEquals(List.of(true, false), List.of(set.get("setPersistent"), set.get("setCancelDrop")));
    server.disable();
    assertEquals(1, server.entities.size(), "a real shot is not called back");
  }
}
