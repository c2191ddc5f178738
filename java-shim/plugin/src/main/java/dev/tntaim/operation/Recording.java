package dev.tntaim.operation;

import dev.tntaim.engine.Job;
import dev.tntaim.engine.KeptTerrain;
import dev.tntaim.engine.Options;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Real flights, tick by tick, for {@link Operations#learn}, {@link Operations#trace} and {@link
 * Operations#judge}. It also copies the terrain ahead of each new entity, so that a replay meets
 * the ground as it was before the shot left a crater. Close it once those jobs have ended.
 */
public final class Recording implements AutoCloseable {
  /** States of entities; the library accepts no more. */
  public static final int MAX_SAMPLES = 200_000;

  private static final Options LOOK_AHEAD = Options.DEFAULT.withTicks(200).withDots(1, 0);

  private final Operations operations;
  private final KeptTerrain terrain;
  private final List<Frame> frames = new ArrayList<>();
  private final Set<Long> seen = new HashSet<>();
  private @Nullable Job<Live> lookAhead;
  private boolean newcomers;
  private int samples;
  private long quietTicks;
  private boolean full;

  Recording(Operations operations, KeptTerrain terrain) {
    this.operations = operations;
    this.terrain = terrain;
  }

  /** Call it for every tick, empty ones too. It is cheap enough for a server's thread. */
  public synchronized void add(Frame frame) {
    int added = Samples.count(frame);
    quietTicks = frame.entities().isEmpty() ? quietTicks + 1 : 0;
    full |= samples + added > MAX_SAMPLES;
    if (full || added == 0) {
      return;
    }
    samples += added;
    frames.add(frame);
    frame.entities().forEach(entity -> newcomers |= seen.add(entity.id()));
    if (newcomers && (lookAhead == null || lookAhead.isDone())) {
      newcomers = false;
      lookAhead = operations.live(terrain, frame.entities(), LOOK_AHEAD);
    }
  }

  /** How many entities have been seen. */
  public synchronized int entities() {
    return seen.size();
  }

  /** Something was seen and has been gone for {@code ticks}; or there is room for no more. */
  public synchronized boolean finished(int ticks) {
    return full || (!frames.isEmpty() && quietTicks >= Math.max(1, ticks));
  }

  /** It reached {@link #MAX_SAMPLES}, and what came later is not in it. */
  public synchronized boolean isFull() {
    return full;
  }

  @Override
  public synchronized void close() {
    if (lookAhead != null) {
      lookAhead.cancel(false);
    }
    terrain.close();
  }

  synchronized List<Frame> frames() {
    return List.copyOf(frames);
  }

  KeptTerrain terrain() {
    return terrain;
  }
}
