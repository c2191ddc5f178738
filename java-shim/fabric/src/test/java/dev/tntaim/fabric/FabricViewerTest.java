package dev.tntaim.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.host.Log;
import dev.tntaim.host.support.FaultGuard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ClientInformation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FabricViewerTest {
  private static final class Server extends MinecraftServer {
    final List<Runnable> queued = new ArrayList<>();
    boolean onThread = true;

    @Override
    public boolean isSameThread() {
      return onThread;
    }

    @Override
    public void execute(Runnable task) {
      queued.add(task);
    }
  }

  private static class Player extends ServerPlayer {
    final List<String> chat = new ArrayList<>();
    String language = "en_us";
    boolean operator;

    @Override
    public UUID getUUID() {
      return new UUID(0, 1);
    }

    @Override
    public String getScoreboardName() {
      return "Ann";
    }

    @Override
    public ClientInformation clientInformation() {
      return new ClientInformation(language);
    }

    @Override
    public PermissionSet permissions() {
      return permission -> operator;
    }

    @Override
    public void sendSystemMessage(net.minecraft.network.chat.Component message) {
      chat.add(message.toString());
    }
  }

  private final Server server = new Server();
  private final List<Throwable> failures = new ArrayList<>();
  private final Log log =
      new Log() {
        @Override
        public void info(String message) {}

        @Override
        public void warn(String message) {}

        @Override
        public void error(String message, Throwable cause) {
          failures.add(cause);
        }
      };
  private final FabricHost host = new FabricHost(server, Path.of("unused"), new FaultGuard(log));
  private final Player player = new Player();
  private final FabricViewer viewer = new FabricViewer(host, player);

  @AfterEach
  void close() {
    host.close();
  }

  @Test
  void followsTheClientsLanguage() {
    player.language = "ja_jp";
    viewer.refresh(player);
    assertEquals(Locale.JAPAN, viewer.locale());
  }

  @Test
  void withoutAPermissionsModOnlyOperatorsHaveTheRest() {
    assertTrue(viewer.hasPermission("tntaim.aim", true));
    assertFalse(viewer.hasPermission("tntaim.fire", false));
    player.operator = true;
    viewer.refresh(player);
    assertTrue(viewer.hasPermission("tntaim.fire", false));
  }

  @Test
  void chatFromAnotherThreadWaitsForTheServersAndSurvivesARespawn() {
    server.onThread = false;
    viewer.send(Component.text("done"));
    Player respawned = new Player();
    viewer.refresh(respawned);
    server.queued.forEach(Runnable::run);
    assertEquals(List.of(), player.chat);
    assertEquals(List.of("done{}[]"), respawned.chat);
  }

  @Test
  void callThatTheGameLacksIsReportedAndNotThrownAtTheServer() {
    viewer.refresh(
        new Player() {
          @Override
          public void sendOverlayMessage(net.minecraft.network.chat.Component message) {
            throw new NoSuchMethodError();
          }
        });
    server.onThread = false;
    viewer.actionBar(Component.text("aiming"));
    server.queued.forEach(Runnable::run);
    assertInstanceOf(NoSuchMethodError.class, failures.getFirst());
  }
}
