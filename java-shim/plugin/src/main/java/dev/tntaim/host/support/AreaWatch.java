package dev.tntaim.host.support;

import dev.tntaim.host.Entities;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Picks out the entities that have been near one place. */
final class AreaWatch implements Entities.Watch {
  private final double radius;
  private final Consumer<Frame> listener;
  private final Consumer<AreaWatch> onClose;
  private volatile Vec3 centre;
  private volatile boolean closed;

  private final TreeMap<Long, EntitySample> spawned = new TreeMap<>();
  private final TreeMap<Long, EntitySample> gone = new TreeMap<>();
  private long[] followedIds = new long[0];
  private long tick;

  AreaWatch(Vec3 centre, double radius, Consumer<Frame> listener, Consumer<AreaWatch> onClose) {
    this.centre = centre;
    this.radius = radius;
    this.listener = listener;
    this.onClose = onClose;
  }

  @Override
  public void moveTo(Vec3 place) {
    centre = place;
  }

  @Override
  public void close() {
    closed = true;
    onClose.accept(this);
  }

  ChunkPos chunk() {
    return centre.cell().chunk();
  }

  synchronized void entered(EntitySample entity) {
    if (isNear(entity)) {
      spawned.put(entity.id(), entity);
    }
  }

  synchronized void left(EntitySample entity) {
    if (follows(entity)) {
      gone.put(entity.id(), entity);
    }
  }

  void deliver(List<EntitySample> inTickOrder) {
    if (!closed) {
      listener.accept(nextFrame(inTickOrder));
    }
  }

  private synchronized Frame nextFrame(List<EntitySample> inTickOrder) {
    List<EntitySample> entities = new ArrayList<>();
    long[] ids = new long[inTickOrder.size()];
    for (EntitySample entity : inTickOrder) {
      if (follows(entity)) {
        ids[entities.size()] = entity.id();
        entities.add(entity);
      }
    }
    followedIds = Arrays.copyOf(ids, entities.size());
    return new Frame(tick++, Collections.unmodifiableList(entities), drain(spawned), drain(gone));
  }

  private boolean follows(EntitySample entity) {
    return isNear(entity)
        || Arrays.binarySearch(followedIds, entity.id()) >= 0
        || spawned.containsKey(entity.id());
  }

  private boolean isNear(EntitySample entity) {
    Vec3 from = centre;
    double east = entity.position().x() - from.x();
    double south = entity.position().z() - from.z();
    return east * east + south * south <= radius * radius;
  }

  private static List<EntitySample> drain(Map<Long, EntitySample> samples) {
    List<EntitySample> all = List.copyOf(samples.values());
    samples.clear();
    return all;
  }
}
