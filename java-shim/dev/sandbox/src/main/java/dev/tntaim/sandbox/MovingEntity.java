package dev.tntaim.sandbox;

import dev.tntaim.host.Spawn;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.other.FallingBlockMeta;
import net.minestom.server.entity.metadata.other.PrimedTntMeta;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/** One entity's state, and the Minestom entity that shows it to players. */
final class MovingEntity {
  private final Spawn spawn;
  private EntitySample state;
  private @Nullable Entity shown;

  MovingEntity(Spawn spawn, Vec3 velocity) {
    this.spawn = spawn;
    boolean tnt = spawn.kind() == EntityKind.TNT;
    state =
        new EntitySample(
            0,
            spawn.kind(),
            spawn.position(),
            velocity,
            tnt ? spawn.fuse() : 0,
            tnt ? spawn.power() : 0,
            false,
            spawn.kind() == EntityKind.SAND ? spawn.block() : null);
  }

  EntitySample sample(long id) {
    return new EntitySample(
        id,
        state.kind(),
        state.position(),
        state.velocity(),
        state.fuse(),
        state.power(),
        state.grounded(),
        state.block());
  }

  /** What a falling block is. */
  Block block() {
    return SandboxBlocks.parse(spawn.block());
  }

  void update(EntitySample next) {
    state = next;
  }

  void showIn(InstanceContainer instance) {
    Pos at = new Pos(state.position().x(), state.position().y(), state.position().z());
    if (!instance.isChunkLoaded(at) || instance.isInVoid(at)) {
      hide();
    } else if (shown == null) {
      Entity entity = create();
      entity.setInstance(instance, at).join();
      shown = entity;
    } else {
      shown.refreshPosition(at);
    }
  }

  void hide() {
    if (shown != null) {
      shown.remove();
      shown = null;
    }
  }

  private Entity create() {
    Entity entity =
        new Entity(
            switch (state.kind()) {
              case TNT -> EntityType.TNT;
              case SAND -> EntityType.FALLING_BLOCK;
              case PEARL -> EntityType.ENDER_PEARL;
            });
    entity.setNoGravity(true);
    entity.setHasPhysics(false);
    if (entity.getEntityMeta() instanceof PrimedTntMeta tnt) {
      tnt.setFuseTime(state.fuse());
    } else if (entity.getEntityMeta() instanceof FallingBlockMeta falling) {
      falling.setBlock(block());
    }
    return entity;
  }
}
