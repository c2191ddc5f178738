package dev.tntaim.sandbox;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Log;
import dev.tntaim.host.support.Copier;
import dev.tntaim.host.support.WorldTerrain;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.WorldInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.DynamicChunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/** Flat ground at y = 64, open to the east, with a wall to the north. */
final class SandboxWorld implements HostWorld {
  static final Pos SPAWN = new Pos(0.5, 64, 0.5, -90, 0);
  static final Cell WALL_FROM = new Cell(-12, 64, -61);
  static final Cell WALL_TO = new Cell(12, 69, -60);

  private static final int BEDROCK = 48;
  private static final int GROUND = 64;
  private static final long MOST_FILLED_CELLS = 100_000;

  private final String key;
  private final WorldInfo info;
  private final InstanceContainer instance;
  private final WorldTerrain<Block> terrain;
  private final SandboxBlocks blocks;
  private final SandboxEntities entities;
  private final SandboxRedstone redstone;

  SandboxWorld(String key, String name, Copier<Block> copier, SandboxPhysics physics, Log log) {
    this.key = key;
    instance = MinecraftServer.getInstanceManager().createInstanceContainer();
    instance.setChunkSupplier(SandboxWorld::daylitChunk);
    instance.setGenerator(
        unit -> {
          unit.modifier().fillHeight(BEDROCK, BEDROCK + 1, Block.BEDROCK);
          unit.modifier().fillHeight(BEDROCK + 1, GROUND - 1, Block.STONE);
          unit.modifier().fillHeight(GROUND - 1, GROUND, Block.GRASS_BLOCK);
        });
    var height = instance.getCachedDimensionType();
    info =
        new WorldInfo(
            name,
            MinecraftServer.VERSION_NAME,
            ServerKind.VANILLA,
            height.minY(),
            height.maxY(),
            ServerSettings.DEFAULT);
    blocks = new SandboxBlocks(instance, (cell, block) -> fill(cell, cell, block));
    terrain = copier.terrainOf(blocks);
    entities = new SandboxEntities(this, physics, log);
    redstone = new SandboxRedstone(this, physics);
    // The firing range is there even while no player is.
    load(new ChunkPos(-2, -2), new ChunkPos(16, 1));
    load(new ChunkPos(-2, -10), new ChunkPos(1, -3));
    fill(WALL_FROM, WALL_TO, Block.STONE_BRICKS);
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public WorldInfo info() {
    return info;
  }

  @Override
  public WorldTerrain<Block> terrain() {
    return terrain;
  }

  @Override
  public SandboxEntities entities() {
    return entities;
  }

  InstanceContainer instance() {
    return instance;
  }

  SandboxRedstone redstone() {
    return redstone;
  }

  SandboxBlocks blocks() {
    return blocks;
  }

  /** For the sandbox's own TNT, which may load chunks and cannot wait for a budget. */
  List<Column> columnsNow(Collection<ChunkPos> chunks) {
    chunks.forEach(chunk -> load(chunk, chunk));
    return chunks.stream().map(chunk -> terrain.copyAtOnce(chunk).join()).toList();
  }

  void fill(Cell a, Cell b, Block block) {
    fill(a, b, block, null);
  }

  /** Without contents, a container that stays of its kind keeps its own. */
  void fill(Cell a, Cell b, Block block, BlockReading.@Nullable Slot contents) {
    Cell lo = new Cell(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
    Cell hi = new Cell(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z()));
    if (lo.y() < info.minY() || hi.y() >= info.maxY()) {
      throw new Refusal("Blocks go from y = " + info.minY() + " to " + (info.maxY() - 1) + ".");
    }
    if ((hi.x() - lo.x() + 1.0) * (hi.y() - lo.y() + 1) * (hi.z() - lo.z() + 1)
        > MOST_FILLED_CELLS) {
      throw new Refusal("Fill at most " + MOST_FILLED_CELLS + " blocks at a time.");
    }
    for (int x = lo.x(); x <= hi.x(); x++) {
      for (int z = lo.z(); z <= hi.z(); z++) {
        for (int y = lo.y(); y <= hi.y(); y++) {
          Cell cell = new Cell(x, y, z);
          if (contents != null) {
            blocks.store(cell, contents);
          } else if (blocks.storedAt(cell).count() > 0 && !blocks.stateAt(cell).compare(block)) {
            blocks.store(cell, BlockReading.Slot.EMPTY);
          }
          instance.setBlock(x, y, z, block, false);
        }
        entities.terrainChanged(new Cell(x, 0, z).chunk());
      }
    }
  }

  void unload(SandboxWorld refuge) {
    entities.close();
    terrain.worldUnloaded();
    var moves =
        List.copyOf(instance.getPlayers()).stream()
            .map(player -> player.setInstance(refuge.instance, SPAWN))
            .toArray(CompletableFuture<?>[]::new);
    var unused =
        CompletableFuture.allOf(moves)
            .thenRun(() -> MinecraftServer.getInstanceManager().unregisterInstance(instance));
  }

  /** Daylight everywhere. Working out real light would stall the first join for seconds. */
  private static Chunk daylitChunk(Instance instance, int x, int z) {
    byte[] daylight = new byte[2048];
    Arrays.fill(daylight, (byte) 0xff);
    Chunk chunk = new DynamicChunk(instance, x, z);
    chunk.getSections().forEach(section -> section.setSkyLight(daylight));
    return chunk;
  }

  private void load(ChunkPos from, ChunkPos to) {
    List<CompletableFuture<Chunk>> loading = new ArrayList<>();
    for (int x = from.x(); x <= to.x(); x++) {
      for (int z = from.z(); z <= to.z(); z++) {
        loading.add(instance.loadChunk(x, z));
      }
    }
    loading.forEach(CompletableFuture::join);
  }
}
