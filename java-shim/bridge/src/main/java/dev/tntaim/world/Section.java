package dev.tntaim.world;

import java.util.List;

/**
 * 16 x 16 x 16 cells. The array is not copied, so leave it unchanged.
 *
 * @param cells 4,096 indices into the palette, at {@code (y * 16 + z) * 16 + x}; or none, if the
 *     whole section is the palette's first entry
 */
@SuppressWarnings("ArrayRecordComponent") // Boxing 4,096 cells would cost more than the copy.
public record Section(List<BlockState> palette, short[] cells) {
  public static final int CELLS = 4096;
  public static final Section AIR = filledWith(BlockState.AIR);

  public static Section filledWith(BlockState block) {
    return new Section(List.of(block), new short[0]);
  }
}
