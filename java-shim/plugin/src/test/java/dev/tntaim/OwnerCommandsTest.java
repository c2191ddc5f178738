package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.api.TntAimApi;
import dev.tntaim.host.Host;
import dev.tntaim.host.Spawn;
import dev.tntaim.testing.FakeWorld;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnerCommandsTest extends RunningPlugin {
  @Test
  void aDisabledWorldThatMatchesNoneIsReportedAtStartOnReloadAndInStatus() throws IOException {
    plugin.close();
    write("config.yml", "disabled-worlds: [World, 1.20, late]");
    plugin = TntAim.start(host);
    host.worlds.add(new FakeWorld("late", host));
    host.tick();
    for (String report : List.of(String.join("\n", host.logged), ask("reload"), ask("status"))) {
      assertSays(report, "\"1.20\" in disabled-worlds matches no", "are world, late");
      assertFalse(report.contains("\"World\"") || report.contains("\"late\""), report);
    }
  }

  @Test
  void theMostThreadsThatTheConfigAllowsAreAllUsed() throws IOException {
    configure("engine: {threads: 64}");
    assertSays(ask("status"), "64 threads");
  }

  @Test
  void theApiIsThereOnlyWhileTheEngineRuns() throws IOException {
    plugin.close();
    assertEquals(Optional.empty(), TntAimApi.get());
    write("config.yml", "language: xx");
    plugin = TntAim.start(host);
    assertEquals(Optional.empty(), TntAimApi.get());
    configure("");
    assertTrue(TntAimApi.get().isPresent());
  }

  @Test
  void aGameRuleThatStopsBlastsIsNamed() {
    assertFalse(ask("status").contains("tnt_explodes"));
    host.world.tntExplodes = false;
    assertSays(ask("status"), "tnt_explodes is off");
    assertSays(ask("selftest"), "INCONCLUSIVE", "tnt_explodes is off");
    assertEquals(List.of(), host.world.spawned);
  }

  @ParameterizedTest
  @CsvSource({"PAUSED, pause-when-empty-seconds", "FROZEN, /tick unfreeze"})
  void aServerThatDoesNotTickIsNamed(Host.TickState state, String remedy) {
    host.tickState = state;
    host.world.stalling = true;
    assertSays(ask("selftest"), "INCONCLUSIVE", remedy);
    assertSays(ask("status"), remedy);
  }

  @Test
  void chunksThatAreNotLoadedAreNamed() {
    host.world.lastLoadedChunkX = 5;
    assertSays(ask("selftest 93.5 64 0.5"), "INCONCLUSIVE", "/forceload add 88 -5 98 5");
  }

  @Test
  void aBoatExplainsAPartingOnlyWhereItLies() {
    host.world.drift = new Vec3(0.01, 0, 0);
    host.world.boatAt = place -> place.x() > 100;
    assertSays(ask("selftest"), "harmless");
    assertSays(next(player), "FAILED", "report");

    host.world.boatAt = place -> place.x() < 100;
    ask("selftest");
    String verdict = next(player);
    assertSays(verdict, "INCONCLUSIVE", "oak_boat");
    assertFalse(verdict.contains("report"), verdict);
  }

  @Test
  void aStrangersBlastExplainsAParting() {
    host.world.drift = new Vec3(0.01, 0, 0);
    ask("selftest");
    host.until(() -> host.world.entityCount() > 0, () -> "Nothing was spawned");
    Vec3 place = host.world.spawned.getFirst().position();
    host.world.remove(host.world.spawn(new Spawn(EntityKind.TNT, place, null, 0)).orElseThrow());
    assertSays(next(player), "INCONCLUSIVE", "Other TNT burst");
  }
}
