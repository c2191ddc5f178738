package dev.tntaim.engine;

import dev.tntaim.world.BlockState;
import dev.tntaim.world.Column;
import dev.tntaim.world.Section;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Columns as the library takes them: one list of block states, and two primitive arrays.
 *
 * <p>The layout holds, for each column: x, z, status, lowest section and the number of sections;
 * then for each section: its palette's size, that many indices into the list, and its number of
 * cells.
 */
final class ColumnBatch {
  private final Map<BlockState, Integer> blocks = new LinkedHashMap<>();
  private final IntStream.Builder layout = IntStream.builder();
  private final List<short[]> cells = new ArrayList<>();

  ColumnBatch(List<Column> columns) {
    columns.forEach(this::add);
  }

  void putInto(long engine, long terrain) {
    ShortBuffer joined = ShortBuffer.allocate(cells.stream().mapToInt(part -> part.length).sum());
    cells.forEach(joined::put);
    byte[] states = Json.bytes(new ArrayList<>(blocks.keySet()));
    NativeCalls.putColumns(engine, terrain, states, layout.build().toArray(), joined.array());
  }

  private void add(Column column) {
    int status =
        switch (column.status()) {
          case TICKING -> 0;
          case LAZY -> 1;
          case UNLOADED -> 2;
        };
    layout.add(column.chunk().x()).add(column.chunk().z()).add(status);
    layout.add(column.lowestSection()).add(column.sections().size());
    for (Section section : column.sections()) {
      layout.add(section.palette().size());
      for (BlockState block : section.palette()) {
        layout.add(blocks.computeIfAbsent(block, added -> blocks.size()));
      }
      layout.add(section.cells().length);
      cells.add(section.cells());
    }
  }
}
