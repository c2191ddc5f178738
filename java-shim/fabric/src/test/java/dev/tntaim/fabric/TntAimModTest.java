package dev.tntaim.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import dev.tntaim.api.TntAimApi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerEntityEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.item.PrimedTnt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class TntAimModTest {
  private static final String POWDER =
      """
      {"format": 1, "game": "1.21.11", "groups": [{"name": "shot", "entity": "sand", "payload": true,
        "block": "red_concrete_powder", "position": [0.5, 100, 0.5], "velocity": [1, 0, 0]}]}
      """;

  @TempDir Path folder;
  private FabricLifecycle server;

  @BeforeEach
  void start() throws ReflectiveOperationException, IOException {
    System.setProperty("fabric.configDir", folder.toString());
    String manifest = Files.readString(Path.of("src/main/resources/fabric.mod.json"));
    String entry =
        JsonParser.parseString(manifest)
            .getAsJsonObject()
            .getAsJsonObject("entrypoints")
            .get("main")
            .getAsString();
    ((ModInitializer) Class.forName(entry).getConstructor().newInstance()).onInitialize();
    server = new FabricLifecycle();
    server.start();
  }

  @AfterEach
  void leavesNothingBehind() {
    server.stop();
    List.of(
            CommandRegistrationCallback.EVENT,
            ServerLifecycleEvents.SERVER_STARTING,
            ServerLifecycleEvents.SERVER_STARTED,
            ServerLifecycleEvents.SERVER_STOPPING,
            ServerTickEvents.START_SERVER_TICK,
            ServerTickEvents.END_SERVER_TICK,
            ServerEntityEvents.ENTITY_LOAD,
            ServerEntityEvents.ENTITY_UNLOAD,
            ServerLevelEvents.UNLOAD)
        .forEach(event -> event.listeners.clear());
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

  @Test
  void servesOneServerAfterAnother() {
    assertTrue(Files.exists(folder.resolve("tntaim/config.yml")));
    assertSays(server.ask("status"), "minecraft:overworld: vanilla 26.2");
    server.stop();
    server = new FabricLifecycle();
    server.start();
    assertSays(server.ask("use shaft 0 70 0 east"), "shaft stands at");
    assertSays(server.ask("predict"), "bursts at");
  }

  @Test
  void theSelfTestsEntitiesAreHarmlessAndGoneBeforeTheSave() {
    assertSays(server.ask("selftest 0 70 0"), "harmless");
    server.tickUntil(() -> !server.entities.isEmpty());
    assertTrue(server.entities.size() >= 7);
    for (Entity entity : server.entities) {
      assertFalse(entity.shouldBeSaved());
      if (entity instanceof PrimedTnt tnt && PrivateMembers.power(tnt) > 0) {
        assertTrue(tnt.position().y > 320 + 32 && tnt.getFuse() < 10);
      }
    }
    server.stop();
    assertEquals(List.of(), server.entities);
  }

  @Test
  void namesWhatStopsTheSelfTest() {
    server.tntExplodes = false;
    assertSays(server.ask("selftest"), "tnt_explodes is off");
    server.pause();
    assertSays(server.ask("selftest"), "pause-when-empty-seconds");
  }

  @Test
  void aCallThatTheGameLacksFailsTheRequestAndNotTheServer() {
    server.onChunkLookup =
        () -> {
          throw new NoSuchMethodError("getChunkNow");
        };
    assertSays(server.ask("selftest"), "server's log");
    assertSays(server.ask("status"), "Running on Fabric");
  }

  @Test
  void firesConcretePowderAsWhatItIs() throws IOException {
    Files.writeString(folder.resolve("tntaim/config.yml"), "fire: {enabled: true}");
    Files.writeString(
        Files.createDirectories(folder.resolve("tntaim/cannons/shared")).resolve("powder.json"),
        POWDER);
    server.ask("reload");
    server.ask("use powder");
    assertSays(server.ask("fire"), "Fired");
    FallingBlockEntity powder = (FallingBlockEntity) server.entities.getFirst();
    assertSays(powder.getBlockState().toString(), "red_concrete_powder");
    assertTrue(powder.shouldBeSaved());
  }
}
