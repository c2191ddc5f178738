package dev.tntaim.host.support;

import dev.tntaim.world.BlockState;
import dev.tntaim.world.Cell;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Asks the server about each block state once, or about each cell where the answer varies. */
final class ShapeCache<S> {
  private record Known(BlockState block, boolean varies) {}

  /** Bamboo and dripstone are shifted by a hash of x and z; these cells of a chunk show it. */
  private static final int[] PROBES = {3, 8, 13};

  private final Map<S, Known> known = new ConcurrentHashMap<>();

  /** Null if the state is new or varies, so that the server must be asked. Any thread. */
  @Nullable BlockState everywhere(S state) {
    Known entry = known.get(state);
    return entry == null || entry.varies() ? null : entry.block();
  }

  /** On the thread that owns the cell. */
  BlockState at(WorldBlocks<S> world, S state, Cell cell) {
    Known entry = known.get(state);
    if (entry == null) {
      BlockState block = world.describe(state, cell);
      entry = new Known(block, varies(world, state, cell, block));
      known.put(state, entry);
      return block;
    }
    return entry.varies() ? world.describe(state, cell) : entry.block();
  }

  private boolean varies(WorldBlocks<S> world, S state, Cell cell, BlockState block) {
    // These take their shape from a block entity, which probing an empty cell would not show.
    if (block.state().contains("moving_piston") || block.state().contains("shulker_box")) {
      return true;
    }
    for (int step : PROBES) {
      Cell other = new Cell(cell.x() ^ step, cell.y(), cell.z() ^ (15 - step));
      if (!world.describe(state, other).boxes().equals(block.boxes())) {
        return true;
      }
    }
    return false;
  }
}
