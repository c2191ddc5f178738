package dev.tntaim.operation;

import dev.tntaim.engine.Request;
import dev.tntaim.world.Vec3;
import java.nio.LongBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Packs the states of entities as the library takes them. */
final class Samples {
  /** Tick, role, id, kind, position, velocity, fuse, power, grounded and block. */
  private static final int WORDS_PER_SAMPLE = 14;

  private static final int AT_END_OF_TICK = 0;
  private static final int SPAWNED = 1;
  private static final int GONE = 2;

  private final LongBuffer words;

  /** Numbered from 1, since 0 is sand. */
  private final Map<String, Integer> fallingBlocks = new LinkedHashMap<>();

  private Samples(List<Frame> frames) {
    words = LongBuffer.allocate(WORDS_PER_SAMPLE * frames.stream().mapToInt(Samples::count).sum());
    for (Frame frame : frames) {
      frame.spawned().forEach(sample -> pack(frame.tick(), SPAWNED, sample));
      frame.entities().forEach(sample -> pack(frame.tick(), AT_END_OF_TICK, sample));
      frame.gone().forEach(sample -> pack(frame.tick(), GONE, sample));
    }
  }

  static Request addTo(Request request, List<Frame> frames) {
    Samples packed = new Samples(frames);
    return request
        .samples(packed.words.array())
        .with("falling_blocks", List.copyOf(packed.fallingBlocks.keySet()));
  }

  static int count(Frame frame) {
    return frame.spawned().size() + frame.entities().size() + frame.gone().size();
  }

  private void pack(long tick, int role, EntitySample sample) {
    int kind =
        switch (sample.kind()) {
          case TNT -> 0;
          case SAND -> 1;
          case PEARL -> 2;
        };
    words.put(tick).put(role).put(sample.id()).put(kind);
    pack(sample.position());
    pack(sample.velocity());
    words.put(sample.fuse());
    words.put(Double.doubleToRawLongBits(sample.power()));
    words.put(sample.grounded() ? 1 : 0);
    String block = sample.block();
    words.put(
        block == null
            ? 0
            : fallingBlocks.computeIfAbsent(block, added -> fallingBlocks.size() + 1));
  }

  private void pack(Vec3 vector) {
    words.put(Double.doubleToRawLongBits(vector.x()));
    words.put(Double.doubleToRawLongBits(vector.y()));
    words.put(Double.doubleToRawLongBits(vector.z()));
  }
}
