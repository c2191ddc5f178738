package dev.tntaim.paper;

import dev.tntaim.host.Entities;
import dev.tntaim.host.Spawn;
import dev.tntaim.host.support.EntityTracker;
import dev.tntaim.host.support.FaultGuard;
import dev.tntaim.host.support.WorldTerrain;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.EnderPearl;
import org.bukkit.entity.Entity;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

final class PaperEntities implements Entities {
  /** By the name of their type, since not every version has a class for each. */
  private static final Pattern SOLID = Pattern.compile(".*(boat|raft)|shulker|happy_ghast");

  private final Plugin plugin;
  private final World world;
  private final WorldTerrain<?> terrain;
  private final FaultGuard guard;
  private final EntityTracker<Entity> tracker;

  PaperEntities(Plugin plugin, World world, WorldTerrain<?> terrain, FaultGuard guard) {
    this.plugin = plugin;
    this.world = world;
    this.terrain = terrain;
    this.guard = guard;
    tracker = new EntityTracker<>(PaperEntities::sample, guard);
  }

  static boolean isModelled(Entity entity) {
    return entity instanceof TNTPrimed
        || entity instanceof FallingBlock
        || entity instanceof EnderPearl;
  }

  void added(Entity entity) {
    tracker.entered(entity);
  }

  void removed(Entity entity) {
    tracker.left(entity);
  }

  void endTick() {
    tracker.endTick(
        chunk -> plugin.getServer().isOwnedByCurrentRegion(world, chunk.x(), chunk.z()),
        this::owns);
  }

  @Override
  public Watch watch(Vec3 centre, double radius, Consumer<Frame> listener) {
    return tracker.watch(centre, radius, listener);
  }

  @Override
  public OptionalLong spawn(Spawn spawn) {
    ChunkPos chunk = spawn.position().cell().chunk();
    if (!terrain.isAtHand(chunk)) {
      return OptionalLong.empty();
    }
    Class<? extends Entity> type =
        switch (spawn.kind()) {
          case TNT -> TNTPrimed.class;
          case SAND -> FallingBlock.class;
          case PEARL -> EnderPearl.class;
        };
    boolean sand = spawn.kind() == EntityKind.SAND;
    BlockData block =
        sand ? PaperBlocks.parse(plugin.getServer(), spawn.block()).orElse(null) : null;
    if (sand && block == null) {
      return OptionalLong.empty();
    }
    Entity entity =
        world.spawn(locate(spawn.position()), type, created -> prepare(created, spawn, block));
    OptionalLong id = tracker.spawned(entity, spawn);
    if (id.isEmpty()) {
      // Most likely another plugin cancelled it. If not, nobody could remove it before it bursts.
      entity.remove();
    }
    return id;
  }

  @Override
  public void remove(long id) {
    tracker
        .find(id)
        .ifPresent(
            entity -> {
              if (owns(entity)) {
                entity.remove();
              } else if (plugin.isEnabled()) {
                entity.getScheduler().execute(plugin, () -> guard.run(entity::remove), null, 1);
              }
            });
  }

  @Override
  public Optional<String> solidEntityNear(Vec3 place, double reach) {
    return world.getNearbyEntities(locate(place), reach, reach, reach).stream()
        .map(entity -> String.valueOf(entity.getType()).toLowerCase(Locale.ROOT))
        .filter(SOLID.asMatchPredicate())
        .findFirst();
  }

  /**
   * Paper's main thread owns them all, and so does the thread that shuts Folia down. Those of
   * another running region are out of reach for a disabled plugin, but they can do no harm.
   */
  void removeTemporary() {
    for (Entity entity : tracker.temporaryEntities()) {
      guard.runAlways(
          () -> {
            if (owns(entity)) {
              entity.remove();
            }
          });
    }
  }

  private Location locate(Vec3 place) {
    return new Location(world, place.x(), place.y(), place.z());
  }

  private boolean owns(Entity entity) {
    return plugin.getServer().isOwnedByCurrentRegion(entity);
  }

  private static void prepare(Entity entity, Spawn spawn, @Nullable BlockData block) {
    entity.setPersistent(!spawn.temporary());
    if (entity instanceof TNTPrimed tnt) {
      tnt.setFuseTicks(spawn.fuse());
      tnt.setYield(spawn.power());
    } else if (entity instanceof FallingBlock falling && block != null) {
      falling.setBlockData(block);
      falling.setCancelDrop(spawn.temporary());
      falling.setDropItem(false);
    }
    Vec3 velocity = spawn.velocity();
    if (velocity != null) {
      entity.setVelocity(new Vector(velocity.x(), velocity.y(), velocity.z()));
    }
  }

  private static EntitySample sample(long id, Entity entity) {
    Vec3 feet = Vectors.feetOf(entity);
    Vec3 velocity = Vectors.of(entity.getVelocity());
    if (entity instanceof TNTPrimed tnt) {
      return new EntitySample(
          id, EntityKind.TNT, feet, velocity, tnt.getFuseTicks(), tnt.getYield(), tnt.isOnGround());
    }
    if (entity instanceof FallingBlock falling) {
      String block = falling.getBlockData().getAsString();
      return new EntitySample(
          id, EntityKind.SAND, feet, velocity, 0, 0, entity.isOnGround(), block);
    }
    return new EntitySample(id, EntityKind.PEARL, feet, velocity, 0, 0, entity.isOnGround());
  }
}
