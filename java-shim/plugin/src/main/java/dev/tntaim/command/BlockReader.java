package dev.tntaim.command;

import dev.tntaim.host.HostWorld;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.session.Call;
import dev.tntaim.world.Cell;
import java.util.ArrayList;
import java.util.List;

/** Reads single blocks for a player, a few in each tick. */
public final class BlockReader {
  /** Keeps one tick's reading far below a millisecond. */
  private static final int AT_ONCE = 128;

  private BlockReader() {}

  /** In their order. Those that are not loaded are left out. */
  public static List<BlockReading> read(Call call, HostWorld world, List<Cell> cells) {
    List<BlockReading> blocks = new ArrayList<>();
    for (int from = 0; from < cells.size(); from += AT_ONCE) {
      if (from > 0) {
        call.await(call.services().poses().at(call.player(), 1, () -> true));
      }
      List<Cell> part = cells.subList(from, Math.min(cells.size(), from + AT_ONCE));
      blocks.addAll(call.awaitServer(world.terrain().copyInOneTick(List.of(), part)).readings());
    }
    return blocks;
  }
}
