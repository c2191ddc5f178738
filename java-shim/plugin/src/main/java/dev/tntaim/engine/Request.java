package dev.tntaim.engine;

import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request to the library. It is only encoded on the engine's thread, never on the caller's. */
final class Request {
  /** Tick, role, id, kind, position, velocity, fuse, power, grounded and block. */
  private static final int WORDS_PER_SAMPLE = 14;

  private static final int AT_END_OF_TICK = 0;
  private static final int SPAWNED = 1;
  private static final int GONE = 2;

  private final Map<String, Object> fields = new HashMap<>();
  private Supplier<byte[]> payload = () -> new byte[0];
  private List<Frame> frames = List.of();
  private Duration deadline = Options.DEFAULT.deadline();

  Request(String operation) {
    fields.put("op", operation);
  }

  Request with(String key, @Nullable Object value) {
    if (value != null) {
      fields.put(key, value);
    }
    return this;
  }

  Request scene(String text) {
    payload = () -> text.getBytes(StandardCharsets.UTF_8);
    return this;
  }

  Request file(byte[] bytes) {
    byte[] copy = bytes.clone();
    payload = () -> copy;
    return this;
  }

  Request setting(Map<String, String> typed) {
    return with("setting", new LinkedHashMap<>(typed));
  }

  Request entities(List<EntitySample> entities) {
    return frames(List.of(new Frame(0, List.copyOf(entities))));
  }

  Request frames(List<Frame> recorded) {
    frames = recorded;
    return this;
  }

  Request options(Options options) {
    deadline = options.deadline();
    return with("ticks", options.ticks())
        .with("dot_spacing", options.dotSpacing())
        .with("max_dots", options.maxDots())
        .with("top", options.top())
        .with("tolerance", options.tolerance())
        .with("robust", options.robust())
        .with("allow_damage", options.allowDamage())
        .with("shots", options.shots())
        .with("intact", options.intact());
  }

  Duration deadline() {
    return deadline;
  }

  byte[] json() {
    fields.put("falling_blocks", fallingBlocks());
    return Json.bytes(fields);
  }

  byte[] payload() {
    return payload.get();
  }

  long[] samples() {
    int count = frames.stream().mapToInt(Request::sampleCount).sum();
    LongBuffer words = LongBuffer.allocate(count * WORDS_PER_SAMPLE);
    List<String> blocks = fallingBlocks();
    for (Frame frame : frames) {
      frame.spawned().forEach(sample -> pack(words, frame.tick(), SPAWNED, sample, blocks));
      frame.entities().forEach(sample -> pack(words, frame.tick(), AT_END_OF_TICK, sample, blocks));
      frame.gone().forEach(sample -> pack(words, frame.tick(), GONE, sample, blocks));
    }
    return words.array();
  }

  private List<String> fallingBlocks() {
    return frames.stream()
        .flatMap(frame -> Stream.of(frame.spawned(), frame.entities(), frame.gone()))
        .flatMap(List::stream)
        .map(EntitySample::block)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  static int sampleCount(Frame frame) {
    return frame.spawned().size() + frame.entities().size() + frame.gone().size();
  }

  private static void pack(
      LongBuffer words, long tick, int role, EntitySample sample, List<String> blocks) {
    int kind =
        switch (sample.kind()) {
          case TNT -> 0;
          case SAND -> 1;
          case PEARL -> 2;
        };
    words.put(tick).put(role).put(sample.id()).put(kind);
    pack(words, sample.position());
    pack(words, sample.velocity());
    words.put(sample.fuse());
    words.put(Double.doubleToRawLongBits(sample.power()));
    words.put(sample.grounded() ? 1 : 0);
    words.put(sample.block() == null ? 0 : 1 + blocks.indexOf(sample.block()));
  }

  private static void pack(LongBuffer words, Vec3 vector) {
    words.put(Double.doubleToRawLongBits(vector.x()));
    words.put(Double.doubleToRawLongBits(vector.y()));
    words.put(Double.doubleToRawLongBits(vector.z()));
  }
}
