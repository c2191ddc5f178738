package dev.tntaim.fabric;

import dev.tntaim.host.Entities;
import dev.tntaim.host.Spawn;
import dev.tntaim.host.support.EntityTracker;
import dev.tntaim.host.support.WorldTerrain;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.item.PrimedTnt;
import net.minecraft.world.entity.projectile.throwableitemprojectile.ThrownEnderpearl;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import org.jspecify.annotations.Nullable;

final class FabricEntities implements Entities {
  private final FabricHost host;
  private final ServerLevel level;
  private final WorldTerrain<?> terrain;
  private final EntityTracker<Entity> tracker;

  FabricEntities(FabricHost host, ServerLevel level, WorldTerrain<?> terrain) {
    this.host = host;
    this.level = level;
    this.terrain = terrain;
    tracker = new EntityTracker<>(FabricEntities::sample, host.log());
  }

  static boolean isModelled(Entity entity) {
    return entity instanceof PrimedTnt
        || entity instanceof FallingBlockEntity
        || entity instanceof ThrownEnderpearl;
  }

  void added(Entity entity) {
    tracker.entered(entity);
  }

  void removed(Entity entity) {
    tracker.left(entity);
  }

  void endTick() {
    tracker.endTick();
  }

  @Override
  public Watch watch(Vec3 centre, double radius, Consumer<Frame> listener) {
    return tracker.watch(centre, radius, listener);
  }

  @Override
  public OptionalLong spawn(Spawn spawn) {
    Entity entity = terrain.isAtHand(spawn.position().cell().chunk()) ? create(spawn) : null;
    if (entity == null) {
      return OptionalLong.empty();
    }
    entity.setPos(spawn.position().x(), spawn.position().y(), spawn.position().z());
    Vec3 velocity = spawn.velocity();
    if (velocity != null) {
      entity.setDeltaMovement(velocity.x(), velocity.y(), velocity.z());
    }
    if (!level.addFreshEntity(entity)) {
      return OptionalLong.empty();
    }
    OptionalLong id = tracker.spawned(entity, spawn);
    if (id.isEmpty()) {
      // Without an id nobody could remove it before it bursts.
      entity.discard();
    }
    return id;
  }

  @Override
  public void remove(long id) {
    host.onServerThread(() -> tracker.find(id).ifPresent(Entity::discard));
  }

  @Override
  public Optional<String> solidEntityNear(Vec3 place, double reach) {
    AABB around =
        new AABB(
            place.x() - reach,
            place.y() - reach,
            place.z() - reach,
            place.x() + reach,
            place.y() + reach,
            place.z() + reach);
    Entity tnt = new PrimedTnt(level, place.x(), place.y(), place.z(), null);
    return level.getEntities(tnt, around, other -> other.canBeCollidedWith(tnt)).stream()
        .map(other -> other.getType().toShortString())
        .findFirst();
  }

  /** On the server's thread. */
  void removeTemporary() {
    tracker.temporaryEntities().forEach(Entity::discard);
  }

  /** Null for a block that the game does not know. Only a subclass can refuse to be saved. */
  private @Nullable Entity create(Spawn spawn) {
    return switch (spawn.kind()) {
      case TNT -> {
        PrimedTnt tnt =
            new PrimedTnt(level, 0, 0, 0, null) {
              @Override
              public boolean shouldBeSaved() {
                return !spawn.temporary() && super.shouldBeSaved();
              }
            };
        tnt.setFuse(spawn.fuse());
        PrivateMembers.setPower(tnt, spawn.power());
        yield tnt;
      }
      case SAND -> fallingBlock(spawn);
      case PEARL ->
          new ThrownEnderpearl(type("ender_pearl"), level) {
            @Override
            public boolean shouldBeSaved() {
              return !spawn.temporary() && super.shouldBeSaved();
            }
          };
    };
  }

  private @Nullable Entity fallingBlock(Spawn spawn) {
    BlockState block = FabricBlocks.parse(spawn.block()).orElse(null);
    if (block == null) {
      return null;
    }
    FallingBlockEntity falling =
        new FallingBlockEntity(type("falling_block"), level) {
          @Override
          public boolean shouldBeSaved() {
            return !spawn.temporary() && super.shouldBeSaved();
          }
        };
    PrivateMembers.setBlock(falling, block);
    falling.dropItem = false;
    if (spawn.temporary()) {
      falling.disableDrop();
    }
    return falling;
  }

  /** By name, because the constants moved to another class in 26.2. */
  @SuppressWarnings("unchecked")
  private static <T extends Entity> EntityType<T> type(String name) {
    return (EntityType<T>)
        BuiltInRegistries.ENTITY_TYPE.getValue(Identifier.withDefaultNamespace(name));
  }

  private static EntitySample sample(long id, Entity entity) {
    Vec3 feet = Vectors.of(entity.position());
    Vec3 velocity = Vectors.of(entity.getDeltaMovement());
    if (entity instanceof PrimedTnt tnt) {
      return new EntitySample(
          id,
          EntityKind.TNT,
          feet,
          velocity,
          tnt.getFuse(),
          PrivateMembers.power(tnt),
          entity.onGround());
    }
    if (entity instanceof FallingBlockEntity falling) {
      String block = BlockStateParser.serialize(falling.getBlockState());
      return new EntitySample(id, EntityKind.SAND, feet, velocity, 0, 0, entity.onGround(), block);
    }
    return new EntitySample(id, EntityKind.PEARL, feet, velocity, 0, 0, entity.onGround());
  }
}
