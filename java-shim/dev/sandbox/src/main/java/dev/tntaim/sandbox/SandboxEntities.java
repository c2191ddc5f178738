package dev.tntaim.sandbox;

import dev.tntaim.cannon.BrokenBlock;
import dev.tntaim.cannon.End;
import dev.tntaim.engine.EngineException;
import dev.tntaim.engine.KeptTerrain;
import dev.tntaim.host.Entities;
import dev.tntaim.host.Log;
import dev.tntaim.host.Spawn;
import dev.tntaim.host.support.EntityTracker;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.operation.Step;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/** A world's TNT, sand and pearls. Minestom has no physics for them, so our engine moves them. */
final class SandboxEntities implements Entities {
  /** Ticks are worked out in batches, and worked out anew when anything intervenes. */
  private static final int TICKS_AHEAD = 40;

  private final SandboxWorld world;
  private final SandboxPhysics physics;
  private final EntityTracker<MovingEntity> tracker;
  private final Map<Long, MovingEntity> entities = new TreeMap<>();
  private final List<MovingEntity> played = new ArrayList<>();
  private final Queue<Long> removals = new ConcurrentLinkedQueue<>();
  private final Set<ChunkPos> changed = new HashSet<>();
  private @Nullable KeptTerrain terrain;
  private @Nullable Step ahead;
  private int ticksUsed;

  SandboxEntities(SandboxWorld world, SandboxPhysics physics, Log log) {
    this.world = world;
    this.physics = physics;
    tracker = new EntityTracker<>((id, moving) -> moving.sample(id), log);
  }

  @Override
  public Watch watch(Vec3 centre, double radius, Consumer<Frame> listener) {
    return tracker.watch(centre, radius, listener);
  }

  @Override
  public OptionalLong spawn(Spawn spawn) {
    if (!world.terrain().isAtHand(spawn.position().cell().chunk())) {
      return OptionalLong.empty();
    }
    Vec3 velocity = spawn.velocity();
    if (velocity == null) {
      velocity = spawn.kind() == EntityKind.TNT ? physics.primingVelocity() : Vec3.ZERO;
    }
    MovingEntity moving = new MovingEntity(spawn, velocity);
    tracker.entered(moving);
    OptionalLong id = tracker.idOf(moving);
    entities.put(id.orElseThrow(), moving);
    ahead = null;
    return id;
  }

  @Override
  public void remove(long id) {
    removals.add(id);
  }

  /** One that {@link SandboxRedstone} moves. */
  MovingEntity addPlayed(EntitySample first) {
    String block = Objects.requireNonNullElse(first.block(), "sand");
    Spawn spawn =
        new Spawn(first.kind(), first.position(), null, first.fuse(), first.power(), block, false);
    MovingEntity moving = new MovingEntity(spawn, first.velocity());
    tracker.entered(moving);
    played.add(moving);
    return moving;
  }

  void endPlayed(MovingEntity moving, End end) {
    showBurst(tracker.idOf(moving).orElseThrow(), end);
    played.remove(moving);
    tracker.left(moving);
    moving.hide();
  }

  int count() {
    return entities.size();
  }

  void terrainChanged(ChunkPos chunk) {
    changed.add(chunk);
    ahead = null;
  }

  void tick() {
    for (Long id = removals.poll(); id != null; id = removals.poll()) {
      if (entities.containsKey(id)) {
        discard(id);
        ahead = null;
      }
    }
    try {
      if (!entities.isEmpty()) {
        move();
      }
    } catch (CompletionException | EngineException failure) {
      discardAll();
      throw failure;
    }
    tracker.endTick();
  }

  void showToPlayers() {
    entities.values().forEach(moving -> moving.showIn(world.instance()));
    played.forEach(moving -> moving.showIn(world.instance()));
  }

  void discardAll() {
    List.copyOf(entities.keySet()).forEach(this::discard);
    ahead = null;
  }

  void close() {
    discardAll();
    if (terrain != null) {
      terrain.close();
    }
  }

  private void move() {
    Step step = ahead;
    if (step == null || ticksUsed == step.frames().size()) {
      List<EntitySample> now = new ArrayList<>();
      entities.forEach((id, moving) -> now.add(moving.sample(id)));
      step =
          physics
              .operations()
              .step(currentTerrain(), now, TICKS_AHEAD, physics.multipliers())
              .join();
      ahead = step;
      ticksUsed = 0;
    }
    Frame frame = step.frames().get(ticksUsed++);
    frame.entities().forEach(this::update);
    frame.gone().forEach(this::update);
    for (Step.Ended ended : step.ends()) {
      if (ended.end().tick() == ticksUsed && ended.end().event() != End.Event.RUNNING) {
        end(ended.id(), ended.end());
      }
    }
    for (BrokenBlock block : step.broken()) {
      if (block.tick() == ticksUsed && block.certain()) {
        ahead = null;
        if (physics.blastsBreak()) {
          world.fill(block.cell(), block.cell(), Block.AIR);
        }
      }
    }
  }

  private void update(EntitySample sample) {
    Objects.requireNonNull(entities.get(sample.id())).update(sample);
  }

  private void showBurst(long id, End end) {
    Vec3 at = end.position();
    if (end.event() == End.Event.EXPLODE) {
      System.out.println("burst " + id + " " + at.x() + " " + at.y() + " " + at.z());
      world.instance().sendGroupedPacket(Particles.burst(at));
    }
  }

  private void end(long id, End end) {
    Vec3 at = end.position();
    showBurst(id, end);
    if (end.event() == End.Event.LAND) {
      world.fill(at.cell(), at.cell(), Objects.requireNonNull(entities.get(id)).block());
    }
    discard(id);
  }

  private void discard(long id) {
    MovingEntity moving = Objects.requireNonNull(entities.remove(id));
    tracker.left(moving);
    moving.hide();
  }

  private KeptTerrain currentTerrain() {
    KeptTerrain kept = terrain;
    if (kept == null) {
      ColumnSource source = chunks -> CompletableFuture.completedFuture(world.columnsNow(chunks));
      kept = physics.engine().keepTerrain(world.info(), source);
      terrain = kept;
    } else if (!changed.isEmpty()) {
      kept.put(world.columnsNow(changed)).join();
    }
    changed.clear();
    return kept;
  }
}
