package dev.tntaim.world;

import java.util.List;

/**
 * A block state as the server knows it.
 *
 * @param state in the game's syntax, with or without "minecraft:"
 * @param boxes its collision boxes, relative to the cell's lowest corner
 * @param resistance to blasts; the block's own, without that of water in it
 */
public record BlockState(String state, List<Box> boxes, float resistance) {
  public static final BlockState AIR = new BlockState("air", List.of(), 0);

  public BlockState {
    boxes = List.copyOf(boxes);
    // JSON has no infinity, which some mods give their unbreakable blocks.
    resistance = Math.min(resistance, Float.MAX_VALUE);
  }
}
