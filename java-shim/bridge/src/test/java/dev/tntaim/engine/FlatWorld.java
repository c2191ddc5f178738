package dev.tntaim.engine;

import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.Section;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.WorldInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stone up to y = 64, with an optional wall across x = 40. It notes what it is asked for. */
public final class FlatWorld implements ColumnSource {
  public static final WorldInfo INFO =
      new WorldInfo("world", "1.21.11", ServerKind.VANILLA, -64, 320, ServerSettings.DEFAULT);
  static final BlockState STONE = new BlockState("minecraft:stone", List.of(Box.FULL_CUBE), 6);
  static final int WALL_X = 40;

  final List<List<ChunkPos>> batches = new CopyOnWriteArrayList<>();
  volatile boolean walled;
  volatile int loadedChunks = Integer.MAX_VALUE;

  public TerrainSource fresh() {
    return TerrainSource.fresh(INFO, this);
  }

  @Override
  public CompletableFuture<List<Column>> copy(List<ChunkPos> chunks) {
    batches.add(chunks);
    return CompletableFuture.supplyAsync(
        () -> chunks.stream().filter(chunk -> chunk.x() < loadedChunks).map(this::column).toList());
  }

  private Column column(ChunkPos chunk) {
    List<Section> sections = new ArrayList<>(List.of(Section.filledWith(STONE)));
    if (walled && chunk.x() == WALL_X >> 4) {
      short[] cells = new short[Section.CELLS];
      for (int i = WALL_X & 15; i < cells.length; i += 16) {
        cells[i] = 1;
      }
      sections.addAll(Collections.nCopies(10, new Section(List.of(BlockState.AIR, STONE), cells)));
    }
    return new Column(chunk, Column.Status.TICKING, 3, sections);
  }
}
