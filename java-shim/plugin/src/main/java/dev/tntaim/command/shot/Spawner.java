package dev.tntaim.command.shot;

import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Scheduler;
import dev.tntaim.host.Spawn;
import dev.tntaim.operation.PlannedSpawn;
import dev.tntaim.world.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Puts planned entities into the world, each in its tick and in the planned order. */
final class Spawner {
  private final Scheduler scheduler;
  private final HostWorld world;
  private final List<PlannedSpawn> plan;
  private final boolean temporary;
  private final Map<Long, PlannedSpawn> spawned = new ConcurrentHashMap<>();
  private final CompletableFuture<Void> launched = new CompletableFuture<>();
  private boolean withdrawn;

  /** The plan must not be empty. */
  Spawner(Scheduler scheduler, HostWorld world, List<PlannedSpawn> plan) {
    this(scheduler, world, plan, false);
  }

  Spawner(Scheduler scheduler, HostWorld world, List<PlannedSpawn> plan, boolean temporary) {
    this.temporary = temporary;
    this.scheduler = scheduler;
    this.world = world;
    this.plan = plan;
  }

  /**
   * Ends once the last entity has had its turn. One task counts all the ticks, at one chunk: tasks
   * at several chunks could run in any order, and the order decides where a shot goes.
   */
  CompletableFuture<Void> launch() {
    ChunkPos chunk = plan.getFirst().position().cell().chunk();
    SortedMap<Integer, List<PlannedSpawn>> byTick = new TreeMap<>();
    plan.forEach(one -> byTick.computeIfAbsent(one.tick(), tick -> new ArrayList<>()).add(one));
    scheduler.atChunk(world, chunk, 1, () -> spawnFrom(chunk, byTick));
    return launched;
  }

  private synchronized void spawnFrom(ChunkPos chunk, SortedMap<Integer, List<PlannedSpawn>> left) {
    if (withdrawn) {
      return;
    }
    int now = left.firstKey();
    for (PlannedSpawn one : left.firstEntry().getValue()) {
      world.entities().spawn(Spawn.of(one, temporary)).ifPresent(id -> spawned.put(id, one));
    }
    left.remove(now);
    if (left.isEmpty()) {
      launched.complete(null);
    } else {
      scheduler.atChunk(world, chunk, left.firstKey() - now, () -> spawnFrom(chunk, left));
    }
  }

  /** By entity id. */
  Map<Long, PlannedSpawn> spawned() {
    return spawned;
  }

  /** How many the server did not let in, once all have had their turn. */
  int refused() {
    return plan.size() - spawned.size();
  }

  /** Spawns no more, and removes what is still there without a blast. */
  synchronized void withdraw() {
    withdrawn = true;
    spawned.keySet().forEach(world.entities()::remove);
  }
}
