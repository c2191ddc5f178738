package dev.tntaim.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Goes around the facade, to give the library what no well-behaved caller would. */
class NativeCallsTest extends EngineFixture {
  private static final byte[] NONE = {};
  private static final byte[] WORLD = Json.bytes(FlatWorld.INFO);
  private static final byte[] BLOCKS = Json.bytes(List.of(FlatWorld.STONE));

  private long raw;

  @BeforeEach
  void openRaw() {
    raw = NativeCalls.openEngine(-5);
  }

  @AfterEach
  void closeRaw() {
    NativeCalls.closeEngine(raw);
  }

  private long submit(long engineHandle, long terrain, byte[] json) {
    return NativeCalls.submit(engineHandle, terrain, 0, json, NONE, new long[0], Long.MAX_VALUE);
  }

  @Test
  void badHandlesAreRefused() {
    long closed = NativeCalls.openEngine(1);
    long foreign = NativeCalls.openTerrain(closed, WORLD);
    NativeCalls.closeEngine(closed);
    long stale = NativeCalls.openTerrain(raw, WORLD);
    NativeCalls.closeTerrain(raw, stale);
    for (long bad : new long[] {1, -1, Long.MIN_VALUE, Long.MAX_VALUE, closed, foreign, stale}) {
      assertThrows(IllegalStateException.class, () -> NativeCalls.openTerrain(bad, WORLD));
      assertThrows(IllegalStateException.class, () -> submit(bad, 0, NONE));
      assertThrows(IllegalStateException.class, () -> submit(raw, bad, NONE));
      assertThrows(IllegalStateException.class, () -> NativeCalls.takeAnswer(raw, bad));
      assertThrows(
          IllegalStateException.class,
          () -> NativeCalls.putColumns(raw, bad, BLOCKS, new int[0], new short[0]));
      NativeCalls.closeEngine(bad);
      NativeCalls.closeTerrain(raw, bad);
      NativeCalls.cancel(raw, bad);
      NativeCalls.resume(raw, bad);
      assertThrows(IllegalStateException.class, () -> NativeCalls.answerNow(raw, bad, NONE, NONE));
      assertEquals(0, NativeCalls.awaitJob(bad));
      assertEquals(0, NativeCalls.progress(raw, bad));
      assertNull(NativeCalls.answerSoFar(raw, bad));
    }
  }

  @Test
  void anAnswerIsTakenOnce() {
    long job = submit(raw, 0, NONE);
    assertEquals(job, NativeCalls.awaitJob(raw));
    assertEquals(2, NativeCalls.takeAnswer(raw, job).length);
    assertThrows(IllegalStateException.class, () -> NativeCalls.takeAnswer(raw, job));
  }

  @Test
  void nullAndOversizedArraysAreRefused() {
    long terrain = NativeCalls.openTerrain(raw, WORLD);
    assertThrows(IllegalArgumentException.class, () -> NativeCalls.openTerrain(raw, null));
    assertThrows(IllegalArgumentException.class, () -> submit(raw, 0, null));
    assertThrows(IllegalArgumentException.class, () -> submit(raw, 0, new byte[33 << 20]));
    assertThrows(
        IllegalArgumentException.class,
        () -> NativeCalls.putColumns(raw, terrain, BLOCKS, null, new short[0]));
    assertThrows(
        IllegalArgumentException.class,
        () -> NativeCalls.putColumns(raw, terrain, BLOCKS, new int[0], null));
  }

  @Test
  void randomBytesAreRefused() {
    long terrain = NativeCalls.openTerrain(raw, WORLD);
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      byte[] noise = new byte[random.nextInt(40)];
      random.nextBytes(noise);
      int[] layout = random.ints(6 + random.nextInt(9), -1, 3).toArray();
      assertThrows(IllegalArgumentException.class, () -> NativeCalls.openTerrain(raw, noise));
      assertThrows(
          IllegalArgumentException.class,
          () -> NativeCalls.putColumns(raw, terrain, BLOCKS, layout, new short[5000]));
      submit(raw, terrain, noise);
      byte[] answer = (byte[]) NativeCalls.takeAnswer(raw, NativeCalls.awaitJob(raw))[0];
      assertTrue(new String(answer, StandardCharsets.UTF_8).startsWith("{\"refused\""));
    }
  }

  @Test
  void closingDuringUseEndsEveryCallerCleanly() throws InterruptedException {
    CountDownLatch busy = new CountDownLatch(200);
    Runnable caller =
        () -> {
          while (true) {
            long terrain = NativeCalls.openTerrain(raw, WORLD);
            NativeCalls.putColumns(
                raw, terrain, BLOCKS, new int[] {0, 0, 0, 0, 1, 1, 0, 0}, new short[0]);
            long job = submit(raw, terrain, Json.bytes(Map.of("op", "examples")));
            NativeCalls.closeTerrain(raw, terrain);
            NativeCalls.cancel(raw, job);
            NativeCalls.takeAnswer(raw, NativeCalls.awaitJob(raw));
            busy.countDown();
          }
        };
    List<CompletableFuture<Void>> callers =
        Stream.generate(() -> CompletableFuture.runAsync(caller, task -> new Thread(task).start()))
            .limit(4)
            .toList();
    busy.await();
    NativeCalls.closeEngine(raw);
    for (CompletableFuture<Void> each : callers) {
      assertInstanceOf(
          IllegalStateException.class,
          assertThrows(CompletionException.class, each::join).getCause());
    }
  }
}
