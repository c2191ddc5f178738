package dev.tntaim.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.cannon.Arc;
import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.End;
import dev.tntaim.cannon.Prediction;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.ColumnSource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class TerrainTest extends EngineFixture {
  private Arc shot(TerrainSource terrain) {
    return engine
        .predict(terrain, shaft, Map.of("charge.count", "16"), PATIENT)
        .join()
        .arcs()
        .get(0);
  }

  @Test
  void freshTerrainSeesANewWallAndIsFreed() throws InterruptedException {
    TerrainSource terrain = world.fresh();
    assertTrue(shot(terrain).end().position().x() > FlatWorld.WALL_X);
    world.walled = true;
    assertEquals(FlatWorld.WALL_X - 0.98f / 2.0, shot(terrain).end().position().x(), 1e-9);
    await(() -> engine.usage().terrains() == 0);
  }

  @Test
  void keptTerrainIsCopiedOnceAndRenewedInRotation() {
    try (KeptTerrain terrain = engine.keepTerrain(FlatWorld.INFO, world)) {
      End open = shot(terrain).end();
      List<ChunkPos> copied = world.batches.stream().flatMap(List::stream).toList();
      world.batches.clear();
      world.walled = true;
      assertEquals(open, shot(terrain).end());
      assertEquals(List.of(), world.batches);

      copied.forEach(chunk -> terrain.refresh(1).join());
      assertEquals(copied, world.batches.stream().flatMap(List::stream).toList());
      assertTrue(shot(terrain).end().position().x() < FlatWorld.WALL_X);
    }
  }

  @Test
  void pastWhatIsLoadedAnArcIsUnchecked() {
    world.loadedChunks = 2;
    Arc arc = shot(world.fresh());
    assertNotNull(arc.uncheckedFrom());
    assertTrue(arc.dots().x(arc.checkedDots() - 1) < 32);
    assertTrue(arc.dots().x(arc.checkedDots()) > 24);
  }

  @Test
  void noMoreIsCopiedThanTheBoundsAllow() {
    String racing =
        """
        {"format": 1, "game": "1.21.11", "groups": [{"name": "pearl", "entity": "pearl",
          "position": [0, 200, 0], "velocity": [2000, 9, 0]}]}
        """;
    Cannon pearl = engine.read(racing).join();
    Arc arc =
        engine.predict(world.fresh(), pearl, Map.of(), PATIENT.withTicks(60)).join().arcs().get(0);
    assertEquals(4096, world.batches.stream().mapToInt(List::size).sum());
    assertTrue(arc.checkedDots() > 0 && arc.checkedDots() < arc.dots().size());
  }

  @Test
  void aSourceThatFailsFailsTheJob() {
    ColumnSource broken = chunks -> CompletableFuture.failedFuture(new IOException("no disk"));
    EngineException failure =
        failure(
            engine.predict(TerrainSource.fresh(FlatWorld.INFO, broken), shaft, Map.of(), PATIENT));
    assertEquals(EngineException.Kind.FAULT, failure.kind());
    assertTrue(failure.getMessage().contains("no disk"));
  }

  @Test
  void cancellingWhileTerrainIsCopiedCancelsTheCopy() throws InterruptedException {
    CompletableFuture<List<Column>> never = new CompletableFuture<>();
    CountDownLatch asked = new CountDownLatch(1);
    ColumnSource stalled =
        chunks -> {
          asked.countDown();
          return never;
        };
    Job<Prediction> job =
        engine.predict(TerrainSource.fresh(FlatWorld.INFO, stalled), shaft, Map.of(), PATIENT);
    asked.await();
    job.cancel(false);
    await(() -> never.isCancelled() && engine.usage().terrains() == 0);
    assertThrows(CancellationException.class, job::join);
  }

  @Test
  void aCopyThatTheHostGivesUpIsNoFault() {
    ColumnSource unloading = chunks -> CompletableFuture.failedFuture(new CancellationException());
    Job<Prediction> job =
        engine.predict(TerrainSource.fresh(FlatWorld.INFO, unloading), shaft, Map.of(), PATIENT);
    assertEquals(EngineException.Kind.CLOSED, failure(job).kind());
  }

  @Test
  void aClosedTerrainIsRefused() {
    KeptTerrain terrain = engine.keepTerrain(FlatWorld.INFO, world);
    terrain.close();
    terrain.close();
    assertEquals(
        EngineException.Kind.CLOSED,
        failure(engine.predict(terrain, shaft, Map.of(), PATIENT)).kind());
  }
}
