package net.minecraft.commands.arguments.blocks;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import net.minecraft.core.HolderLookup;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** In tests a state is just its text. */
public class BlockStateParser {
  public record BlockResult(BlockState blockState) {}

  public static String serialize(BlockState state) {
    return state.toString();
  }

  public static BlockResult parseForBlock(HolderLookup<Block> blocks, String text, boolean nbt)
      throws CommandSyntaxException {
    return new BlockResult(
        new BlockState() {
          @Override
          public String toString() {
            return text;
          }
        });
  }
}
