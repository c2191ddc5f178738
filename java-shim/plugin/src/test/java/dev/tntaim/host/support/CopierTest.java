package dev.tntaim.host.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.Section;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class CopierTest {
  private static final ChunkPos HOME = new ChunkPos(-1, 2);

  private final FakeBlocks world = new FakeBlocks();
  private final AtomicLong clock = new AtomicLong();
  private long nanosPerReading;
  private final Copier<String> copier = new Copier<>(() -> clock.addAndGet(nanosPerReading));
  private final WorldTerrain<String> terrain = copier.terrainOf(world);

  @AfterEach
  void close() {
    copier.close();
  }

  @Test
  void everyCellKeepsItsPlace() {
    world.blocks.put(new Cell(-15, -14, 35), "stone");
    world.blocks.put(new Cell(-1, 17, 32), "slab");
    Column column = copy(HOME);
    assertEquals(-1, column.lowestSection());
    assertEquals(Column.Status.TICKING, column.status());
    assertEquals(3, column.sections().size(), "air above the last block is left out");
    assertEquals("stone", at(column, 0, (2 * 16 + 3) * 16 + 1).state());
    assertEquals("air", at(column, 0, (2 * 16 + 1) * 16 + 3).state());
    assertSame(Section.AIR, column.sections().get(1));
    assertEquals(0.5, at(column, 2, 256 + 15).boxes().getFirst().hi().y());
  }

  @Test
  void sectionOfOneBlockHasNoCells() {
    for (int i = 0; i < Section.CELLS; i++) {
      world.blocks.put(new Cell(i & 15, i >> 8, (i >> 4) & 15), "stone");
    }
    Section section = copy(new ChunkPos(0, 0)).sections().get(1);
    assertEquals(0, section.cells().length);
    assertEquals("stone", section.palette().getFirst().state());
  }

  @Test
  void serverIsNotAskedAgainAboutAState() {
    world.blocks.put(new Cell(-15, 0, 35), "stone");
    copy(HOME);
    world.described.clear();
    world.blocks.put(new Cell(3, 20, 3), "stone");
    assertEquals("stone", at(copy(new ChunkPos(0, 0)), 2, (4 * 16 + 3) * 16 + 3).state());
    assertEquals(List.of(), world.described);
  }

  @Test
  void shapeThatVariesIsAskedForEachCell() {
    for (int x : new int[] {2, 4, 8}) {
      world.blocks.put(new Cell(x, 0, 0), "bamboo");
    }
    for (int pass = 0; pass < 2; pass++) {
      Column column = copy(new ChunkPos(0, 0));
      for (int x : new int[] {2, 4, 8}) {
        assertEquals(x / 32.0, at(column, 1, x).boxes().getFirst().lo().x());
      }
      assertEquals("air", at(column, 1, 3).state());
    }
  }

  @Test
  void shapeOfABlockEntityIsNeverKept() {
    world.blocks.put(new Cell(0, 0, 0), "minecraft:red_shulker_box[facing=up]");
    copy(new ChunkPos(0, 0));
    world.described.clear();
    copy(new ChunkPos(0, 0));
    assertEquals(List.of("minecraft:red_shulker_box[facing=up]"), world.described);
  }

  @Test
  void lazyChunkIsCalledLazy() {
    world.ticking = false;
    assertEquals(Column.Status.LAZY, copy(HOME).status());
  }

  @Test
  void tickCopiesNoMoreThanTheLimitInTheOrderAsked() {
    copier.limit(3);
    terrain.copy(row(7));
    assertEquals(List.of(), world.snapshots);
    for (int expected : new int[] {3, 6, 7}) {
      copier.tick();
      assertEquals(row(expected), world.snapshots);
    }
  }

  @Test
  void slowTickCopiesJustOne() {
    nanosPerReading = 10_000_000;
    terrain.copy(row(5));
    copier.tick();
    assertEquals(row(1), world.snapshots);
  }

  @Test
  void questionsAboutShapesKeepToEachTicksTime() {
    for (int cell = 0; cell < 256; cell++) {
      world.blocks.put(new Cell(cell & 15, 0, cell >> 4), "bamboo");
    }
    // Five readings of the clock, one for each cell, use up a tick's half millisecond.
    nanosPerReading = 100_000;
    var copy = terrain.copy(new ChunkPos(0, 0));
    while (!copy.isDone()) {
      int before = world.described.size();
      copier.tick();
      // A state that is new is also probed in up to three other cells.
      assertTrue(world.described.size() - before <= 5 + 2 * 3);
    }
    assertEquals(Set.of(Thread.currentThread()), world.askedOn);
    for (int cell = 0; cell < 256; cell++) {
      assertEquals((cell & 15) / 32.0, at(copy.join(), 1, cell).boxes().getFirst().lo().x());
    }
  }

  @Test
  void aHighLimitIsNotCut() {
    copier.limit(1024);
    terrain.copy(row(2000));
    copier.tick();
    assertEquals(1024, world.snapshots.size());
  }

  @Test
  void unloadedAndCancelledColumnsCostNoTurn() {
    copier.limit(1);
    world.unloaded.add(HOME);
    terrain.copy(row(4)).cancel(false);
    var absent = terrain.copy(HOME);
    terrain.copy(new ChunkPos(9, 9));
    copier.tick();
    assertEquals(List.of(new ChunkPos(9, 9)), world.snapshots);
    assertEquals(Column.unloaded(HOME), absent.join());
  }

  @Test
  void chunkThatUnloadsBetweenStepsIsNotTouched() throws InterruptedException {
    world.ownerIsBusy = true;
    world.blocks.put(new Cell(-15, 0, 35), "stone");
    var copy = terrain.copy(HOME);
    copier.tick();
    world.ownerTasks.take().run();
    tickUntil(() -> !world.ownerTasks.isEmpty());
    Runnable askAboutStone = world.ownerTasks.take();
    world.unloaded.add(HOME);
    askAboutStone.run();
    assertEquals(Column.unloaded(HOME), copy.join());
  }

  @Test
  void worldThatIsGoneStillAnswers() {
    world.ownerIsBusy = true;
    var copy = terrain.copy(HOME);
    copier.tick();
    terrain.worldUnloaded();
    assertEquals(Column.unloaded(HOME), copy.join());
  }

  @Test
  void faultOfTheServerFailsThatCopyAlone() {
    world.blocks.put(new Cell(-15, 0, 35), "broken");
    assertEquals(
        "a mod's block",
        assertThrows(CompletionException.class, () -> copy(HOME)).getCause().getMessage());
    assertEquals(Column.Status.TICKING, copy(new ChunkPos(0, 0)).status());
  }

  @Test
  void closingCancelsWhatWaitsAndWhatComesLater() {
    world.ownerIsBusy = true;
    var underWay = terrain.copy(HOME);
    copier.tick();
    var waiting = terrain.copy(HOME);
    copier.close();
    assertTrue(underWay.isCancelled() && waiting.isCancelled());
    assertTrue(terrain.copy(HOME).isCancelled());
  }

  @Test
  void aBuildIsCopiedInOneVisitAndNothingOutOfReachIsTouched() throws InterruptedException {
    Cell dispenser = new Cell(0, 0, 0);
    Cell comparator = new Cell(17, 0, 0);
    world.blocks.put(dispenser, "dispenser");
    world.blocks.put(comparator, "comparator[powered=true]");
    world.unloaded.add(new ChunkPos(2, 0));
    world.foreign.add(new ChunkPos(3, 0));
    copier.limit(1);
    world.ownerIsBusy = true;
    var copy =
        terrain.copyInOneTick(
            row(4), List.of(dispenser, comparator, new Cell(40, 0, 0), new Cell(50, 0, 0)));
    assertEquals(List.of(), world.snapshots);

    world.ownerIsBusy = false;
    world.ownerTasks.take().run();
    assertEquals(row(2), world.snapshots);
    world.blocks.clear();
    tickUntil(copy::isDone);
    assertEquals(
        List.of(
            new BlockReading(
                dispenser, "dispenser", List.of(new BlockReading.Slot("tnt", 3)), null),
            new BlockReading(comparator, "comparator[powered=true]", null, 7)),
        copy.join().readings());
    assertEquals(row(2), copy.join().columns().stream().map(Column::chunk).toList());
    assertEquals("dispenser", at(copy.join().columns().getFirst(), 1, 0).state());
  }

  private Column copy(ChunkPos chunk) {
    var copy = terrain.copy(chunk);
    tickUntil(copy::isDone);
    return copy.join();
  }

  private void tickUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      copier.tick();
      Thread.yield();
    }
  }

  private static List<ChunkPos> row(int length) {
    return IntStream.range(0, length).mapToObj(x -> new ChunkPos(x, 0)).toList();
  }

  private static BlockState at(Column column, int section, int cell) {
    Section found = column.sections().get(section);
    return found.palette().get(found.cells()[cell]);
  }
}
