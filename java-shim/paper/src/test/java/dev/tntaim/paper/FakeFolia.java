package dev.tntaim.paper;

import dev.tntaim.world.ChunkPos;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Logger;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.ServerTickManager;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.VoxelShape;

/** One world with a slab at (-3, 64, 5). Like Folia, it throws when read from the wrong thread. */
final class FakeFolia {
  final Set<ChunkPos> loaded = ConcurrentHashMap.newKeySet();
  final BlockingQueue<Runnable> regionTasks = new LinkedBlockingQueue<>();
  final List<Runnable> everyTick = new ArrayList<>();
  final List<Object> delays = new ArrayList<>();
  Chunk.LoadLevel level = Chunk.LoadLevel.ENTITY_TICKING;
  Function<Object[], Object> spawner;
  boolean enabled = true;
  boolean frozen;

  final Fake<World> worldAnswers;
  final Fake<Server> serverAnswers;
  final World world;
  final Plugin plugin;

  private final ThreadLocal<Boolean> inRegion = ThreadLocal.withInitial(() -> false);
  private final BlockData air = block("minecraft:air");
  private final BlockData slab =
      block("minecraft:stone_slab[type=top]", new BoundingBox(0, 0.5, 0, 1, 1, 1));

  FakeFolia(Path folder) {
    worldAnswers =
        Fake.of(World.class)
            .giving("getName", "world")
            .giving("getUID", UUID.randomUUID())
            .giving("getKey", new NamespacedKey("minecraft", "overworld"))
            .giving("getEnvironment", World.Environment.NORMAL)
            .giving("getMinHeight", -64)
            .giving("getMaxHeight", 320)
            .giving("getWorldFolder", folder.resolve("world").toFile())
            .answering(
                "isChunkLoaded", at -> loaded.contains(new ChunkPos((int) at[0], (int) at[1])))
            .answering("getChunkAt", at -> chunk(new ChunkPos((int) at[0], (int) at[1])))
            .answering("getBlockData", at -> owned(blockAt((int) at[0], (int) at[1], (int) at[2])))
            .answering("spawn", arguments -> spawner.apply(owned(arguments)));
    world = worldAnswers.build();
    serverAnswers =
        Fake.of(Server.class)
            .giving("getName", "Folia")
            .giving("getMinecraftVersion", "1.21.11")
            .giving("getWorlds", List.of(world))
            .giving("getRegionScheduler", regionScheduler())
            .giving("getGlobalRegionScheduler", globalScheduler())
            .giving(
                "getServerTickManager",
                Fake.of(ServerTickManager.class)
                    .answering("isRunningNormally", none -> !frozen)
                    .build())
            .answering("isOwnedByCurrentRegion", any -> inRegion.get());
    plugin =
        Fake.of(Plugin.class)
            .giving("getServer", serverAnswers.build())
            .giving("getLogger", Logger.getAnonymousLogger())
            .answering("isEnabled", none -> enabled)
            .build();
  }

  void inRegion(Runnable task) {
    inRegion.set(true);
    try {
      task.run();
    } finally {
      inRegion.set(false);
    }
  }

  <T> T owned(T value) {
    if (!inRegion.get()) {
      throw new IllegalStateException("not on the owning thread");
    }
    return value;
  }

  private RegionScheduler regionScheduler() {
    return Fake.of(RegionScheduler.class)
        .doing("execute", arguments -> regionTasks.add((Runnable) arguments[4]))
        .doing("runDelayed", arguments -> delays.add(arguments[5]))
        .build();
  }

  @SuppressWarnings("unchecked")
  private GlobalRegionScheduler globalScheduler() {
    return Fake.of(GlobalRegionScheduler.class)
        .doing("runDelayed", arguments -> delays.add(arguments[2]))
        .answering(
            "runAtFixedRate",
            arguments -> {
              Runnable task = () -> ((Consumer<ScheduledTask>) arguments[1]).accept(null);
              everyTick.add(task);
              return Fake.of(ScheduledTask.class)
                  .doing("cancel", none -> everyTick.remove(task))
                  .build();
            })
        .build();
  }

  private Chunk chunk(ChunkPos at) {
    if (!loaded.contains(owned(at))) {
      throw new IllegalStateException("this would load " + at);
    }
    ChunkSnapshot snapshot =
        Fake.of(ChunkSnapshot.class)
            .answering("isSectionEmpty", index -> (int) index[0] != 8)
            .answering(
                "getBlockData",
                in -> blockAt(at.x() * 16 + (int) in[0], (int) in[1], at.z() * 16 + (int) in[2]))
            .build();
    return Fake.of(Chunk.class)
        .giving("getChunkSnapshot", snapshot)
        .giving("getLoadLevel", level)
        .build();
  }

  private BlockData blockAt(int x, int y, int z) {
    return x == -3 && y == 64 && z == 5 ? slab : air;
  }

  BlockData block(String state, BoundingBox... boxes) {
    VoxelShape shape = () -> List.of(boxes);
    return Fake.of(BlockData.class)
        .giving("getAsString", state)
        .giving("getMaterial", Material.SAND)
        .answering("getCollisionShape", place -> owned(shape))
        .build();
  }
}
