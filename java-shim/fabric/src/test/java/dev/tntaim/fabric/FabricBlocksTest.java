package dev.tntaim.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import java.util.List;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerChunkCache;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.PalettedContainer;
import org.junit.jupiter.api.Test;

class FabricBlocksTest {
  private static final ChunkPos HOME = new ChunkPos(-1, 2);

  /** A state that knows where it was read. */
  private static final class Read extends BlockState {
    final List<Integer> at;

    Read(Integer... at) {
      this.at = List.of(at);
    }
  }

  private static final class Level extends ServerLevel {
    int copies;

    @Override
    public int getMinY() {
      return -64;
    }

    @Override
    public boolean isPositionEntityTicking(BlockPos position) {
      return false;
    }

    @Override
    public ServerChunkCache getChunkSource() {
      return new ServerChunkCache() {
        @Override
        public LevelChunk getChunkNow(int x, int z) {
          return HOME.equals(new ChunkPos(x, z)) ? chunk() : null;
        }
      };
    }

    private LevelChunk chunk() {
      return new LevelChunk() {
        @Override
        public LevelChunkSection[] getSections() {
          return new LevelChunkSection[] {section(0), section(1), section(2)};
        }
      };
    }

    private LevelChunkSection section(int index) {
      return new LevelChunkSection() {
        @Override
        public boolean hasOnlyAir() {
          return index != 1;
        }

        @Override
        public PalettedContainer<BlockState> getStates() {
          return new PalettedContainer<>() {
            @Override
            public PalettedContainer<BlockState> copy() {
              copies++;
              return this;
            }

            @Override
            public BlockState get(int x, int y, int z) {
              return new Read(index, x, y, z);
            }
          };
        }
      };
    }
  }

  private final Level level = new Level();
  private final FabricBlocks blocks = new FabricBlocks(null, level);

  @Test
  void snapshotCopiesJustTheSectionsThatHoldBlocks() {
    var snapshot = blocks.snapshot(HOME);
    assertEquals(-4, snapshot.lowestSection());
    assertFalse(snapshot.ticking());
    assertEquals(
        List.of(false, true, false),
        snapshot.sections().stream().map(Optional::isPresent).toList());
    assertEquals(1, level.copies);
    assertEquals(
        List.of(1, 3, 4, 5), ((Read) snapshot.sections().get(1).orElseThrow().at(3, 4, 5)).at);
  }

  @Test
  void cellBelowZeroIsFoundInItsSection() {
    assertEquals(List.of(1, 15, 14, 1), ((Read) blocks.stateAt(new Cell(-1, -34, 33))).at);
  }

  @Test
  void onlyChunksThatAreThereAreLoaded() {
    assertTrue(blocks.isLoaded(HOME));
    assertFalse(blocks.isLoaded(new ChunkPos(2, -1)));
  }
}
