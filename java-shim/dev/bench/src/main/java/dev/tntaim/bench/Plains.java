package dev.tntaim.bench;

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
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Flat ground at y = 64, on eight sections of mixed rock that weigh what a real world's do. */
final class Plains implements ColumnSource {
  static final WorldInfo INFO =
      new WorldInfo("world", "1.21.11", ServerKind.VANILLA, -64, 320, ServerSettings.DEFAULT);

  private static final int SECTIONS = 8;
  private static final int KINDS_OF_ROCK = 24;
  private static final List<BlockState> ROCKS =
      IntStream.range(0, KINDS_OF_ROCK)
          .mapToObj(kind -> new BlockState("bench:rock" + kind, List.of(Box.FULL_CUBE), 6))
          .toList();

  @Override
  public CompletableFuture<List<Column>> copy(List<ChunkPos> chunks) {
    return CompletableFuture.supplyAsync(() -> chunks.stream().map(Plains::column).toList());
  }

  private static Column column(ChunkPos chunk) {
    Random random = new Random(31L * chunk.x() + chunk.z());
    List<Section> sections = new ArrayList<>();
    while (sections.size() < SECTIONS) {
      short[] cells = new short[Section.CELLS];
      for (int i = 0; i < cells.length; i++) {
        cells[i] = (short) random.nextInt(KINDS_OF_ROCK);
      }
      sections.add(new Section(ROCKS, cells));
    }
    return new Column(chunk, Column.Status.TICKING, INFO.minY() / 16, sections);
  }
}
