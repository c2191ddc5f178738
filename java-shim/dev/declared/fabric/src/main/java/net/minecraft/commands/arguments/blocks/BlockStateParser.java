package net.minecraft.commands.arguments.blocks;

import net.minecraft.world.level.block.state.BlockState;

public class BlockStateParser {
  public static String serialize(BlockState state) {
    throw new UnsupportedOperationException();
  }
}
