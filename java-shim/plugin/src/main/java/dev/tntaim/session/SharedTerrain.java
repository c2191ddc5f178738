package dev.tntaim.session;

import dev.tntaim.engine.Engine;
import dev.tntaim.engine.Job;
import dev.tntaim.engine.KeptTerrain;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.host.HostWorld;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;

/**
 * The terrain of "follow" and "live": one copy for each world, renewed in rotation. A copy is
 * dropped when it is idle or old, or the columns that players have left behind would slow the
 * rotation more and more.
 */
public final class SharedTerrain {
  private static final int IDLE_TICKS = 40;
  private static final int LIFE_TICKS = 1200;

  /** Rotation takes this part of the copying budget, and leaves the rest to commands. */
  private static final int BUDGET_PARTS = 4;

  private static final class Copy {
    final KeptTerrain terrain;
    int age;
    int idle;
    int users;
    boolean dropped;

    Copy(KeptTerrain terrain) {
      this.terrain = terrain;
    }
  }

  private final Map<HostWorld, Copy> copies = new HashMap<>();

  /** Starts a job in the world's copy, which stays open until the job has ended. */
  public <T> Job<T> start(Call call, HostWorld world, Function<TerrainSource, Job<T>> work) {
    Copy copy = borrow(call.engine(), call.use(world));
    try {
      Job<T> job = work.apply(copy.terrain);
      var unused = job.whenComplete((answer, failure) -> giveBack(copy));
      return job;
    } catch (RuntimeException refused) {
      giveBack(copy);
      throw refused;
    }
  }

  synchronized void tick(int columnsPerTick) {
    for (Iterator<Copy> each = copies.values().iterator(); each.hasNext(); ) {
      Copy copy = each.next();
      copy.idle = copy.users > 0 ? 0 : copy.idle + 1;
      if (++copy.age > LIFE_TICKS || copy.idle > IDLE_TICKS) {
        each.remove();
        drop(copy);
      } else {
        var unused = copy.terrain.refresh(Math.max(1, columnsPerTick / BUDGET_PARTS));
      }
    }
  }

  synchronized void forget(HostWorld world) {
    Copy copy = copies.remove(world);
    if (copy != null) {
      drop(copy);
    }
  }

  synchronized void forgetAll() {
    copies.values().forEach(SharedTerrain::drop);
    copies.clear();
  }

  private synchronized Copy borrow(Engine engine, HostWorld world) {
    Copy copy =
        copies.computeIfAbsent(
            world, key -> new Copy(engine.keepTerrain(world.info(), world.terrain())));
    copy.users++;
    copy.idle = 0;
    return copy;
  }

  private synchronized void giveBack(Copy copy) {
    copy.users--;
    if (copy.dropped) {
      drop(copy);
    }
  }

  private static void drop(Copy copy) {
    copy.dropped = true;
    if (copy.users == 0) {
      copy.terrain.close();
    }
  }
}
