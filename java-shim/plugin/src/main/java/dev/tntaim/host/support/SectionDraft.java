package dev.tntaim.host.support;

import dev.tntaim.world.BlockState;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A section on its way from the server's block states to the engine's. */
final class SectionDraft<S> {
  private final Cell corner;
  private final short[] cells = new short[Section.CELLS];
  private final List<S> states = new ArrayList<>();
  private final List<Integer> nextToAsk = new ArrayList<>();
  private final Map<Integer, BlockState> askedByCell = new LinkedHashMap<>();

  /** Reads all 4,096 cells, so keep it off the server's threads. */
  SectionDraft(Cell corner, WorldBlocks.Cells<S> source) {
    this.corner = corner;
    Map<S, Integer> indices = new HashMap<>();
    S previous = null;
    int index = 0;
    for (int cell = 0; cell < Section.CELLS; cell++) {
      S state = source.at(cell & 15, cell >> 8, (cell >> 4) & 15);
      if (!state.equals(previous)) {
        index = indices.computeIfAbsent(state, added -> states.size());
        if (index == states.size()) {
          states.add(state);
          nextToAsk.add(cell);
        }
        previous = state;
      }
      cells[cell] = (short) index;
    }
  }

  boolean needsServer(ShapeCache<S> shapes) {
    return states.stream().anyMatch(state -> shapes.everywhere(state) == null);
  }

  /**
   * On the chunk's owner. Asks about at least one cell, if any is left, and goes on while there is
   * time.
   *
   * @return false if it ran out of time, and must be called again
   */
  boolean ask(WorldBlocks<S> world, ShapeCache<S> shapes, BooleanSupplier hasTime) {
    for (int index = 0; index < states.size(); index++) {
      S state = states.get(index);
      int cell = nextToAsk.get(index);
      for (; cell < Section.CELLS && shapes.everywhere(state) == null; cell++) {
        if (cells[cell] == index) {
          askedByCell.put(cell, shapes.at(world, state, place(cell)));
          if (!hasTime.getAsBoolean()) {
            nextToAsk.set(index, cell + 1);
            return false;
          }
        }
      }
      nextToAsk.set(index, Section.CELLS);
    }
    return true;
  }

  Section finish(ShapeCache<S> shapes) {
    Map<BlockState, Short> palette = new LinkedHashMap<>();
    Function<BlockState, Short> indexOf =
        block -> palette.computeIfAbsent(block, added -> (short) palette.size());
    short[] renumbered = new short[states.size()];
    for (int index = 0; index < renumbered.length; index++) {
      BlockState block = shapes.everywhere(states.get(index));
      if (block != null) {
        renumbered[index] = indexOf.apply(block);
      }
    }
    for (int cell = 0; cell < Section.CELLS; cell++) {
      cells[cell] = renumbered[cells[cell]];
    }
    askedByCell.forEach((cell, block) -> cells[cell] = indexOf.apply(block));
    return new Section(List.copyOf(palette.keySet()), palette.size() == 1 ? new short[0] : cells);
  }

  private Cell place(int cell) {
    return new Cell(
        corner.x() + (cell & 15), corner.y() + (cell >> 8), corner.z() + ((cell >> 4) & 15));
  }
}
