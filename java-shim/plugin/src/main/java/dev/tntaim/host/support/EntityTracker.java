package dev.tntaim.host.support;

import dev.tntaim.host.Entities;
import dev.tntaim.host.Log;
import dev.tntaim.host.Spawn;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Numbers a world's entities as they enter it, which is the order in which they tick, and turns
 * them into frames. While nobody watches it reads nothing from them.
 *
 * @param <E> the server's own entity
 */
public final class EntityTracker<E> {
  /** Reads an entity, on the thread that owns it. */
  @FunctionalInterface
  public interface Sampler<E> {
    EntitySample sample(long id, E entity);
  }

  private final Sampler<E> sampler;
  private final Log log;
  private final AtomicLong lastId = new AtomicLong();
  private final Map<E, Long> ids = new ConcurrentHashMap<>();
  private final Map<Long, E> inTickOrder = new ConcurrentSkipListMap<>();
  private final Set<E> temporary = ConcurrentHashMap.newKeySet();
  private final List<AreaWatch> watches = new CopyOnWriteArrayList<>();

  public EntityTracker(Sampler<E> sampler, Log log) {
    this.sampler = sampler;
    this.log = log;
  }

  public void entered(E entity) {
    long id = lastId.incrementAndGet();
    if (ids.putIfAbsent(entity, id) == null) {
      inTickOrder.put(id, entity);
      tell(id, entity, AreaWatch::entered);
    }
  }

  public void left(E entity) {
    temporary.remove(entity);
    Long id = ids.remove(entity);
    if (id != null) {
      inTickOrder.remove(id);
      tell(id, entity, AreaWatch::left);
    }
  }

  /** The id of an entity that the plugin has just added; none if the server did not let it in. */
  public OptionalLong spawned(E entity, Spawn spawn) {
    OptionalLong id = idOf(entity);
    if (id.isPresent() && spawn.temporary()) {
      temporary.add(entity);
    }
    return id;
  }

  /** Those that must not outlast the plugin, and are still there. */
  public List<E> temporaryEntities() {
    return List.copyOf(temporary);
  }

  public OptionalLong idOf(E entity) {
    Long id = ids.get(entity);
    return id == null ? OptionalLong.empty() : OptionalLong.of(id);
  }

  public Optional<E> find(long id) {
    return Optional.ofNullable(inTickOrder.get(id));
  }

  public Entities.Watch watch(Vec3 centre, double radius, Consumer<Frame> listener) {
    AreaWatch watch = new AreaWatch(centre, radius, listener, watches::remove);
    watches.add(watch);
    return watch;
  }

  /** For a server whose one thread owns everything. */
  public void endTick() {
    endTick(chunk -> true, entity -> true);
  }

  /** Gives a frame to each watch that this thread owns. An entity is read once for them all. */
  public void endTick(Predicate<ChunkPos> ownsChunk, Predicate<E> ownsEntity) {
    List<EntitySample> samples = null;
    for (AreaWatch watch : watches) {
      if (!ownsChunk.test(watch.chunk())) {
        continue;
      }
      if (samples == null) {
        samples = sampleAll(ownsEntity);
      }
      try {
        watch.deliver(samples);
      } catch (RuntimeException failure) {
        watch.close();
        log.error("Stopped watching TNT after a fault in tntaim. Please report it.", failure);
      }
    }
  }

  private List<EntitySample> sampleAll(Predicate<E> ownsEntity) {
    List<EntitySample> samples = new ArrayList<>(ids.size());
    inTickOrder.forEach(
        (id, entity) -> {
          if (ownsEntity.test(entity)) {
            samples.add(sampler.sample(id, entity));
          }
        });
    return samples;
  }

  private void tell(long id, E entity, BiConsumer<AreaWatch, EntitySample> news) {
    if (!watches.isEmpty()) {
      EntitySample sample = sampler.sample(id, entity);
      watches.forEach(watch -> news.accept(watch, sample));
    }
  }
}
