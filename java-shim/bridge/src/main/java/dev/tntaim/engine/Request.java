package dev.tntaim.engine;

import dev.tntaim.cannon.Cannon;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One request to the library. Its JSON is written on the engine's thread, not on the caller's. */
public final class Request {
  private final Map<String, Object> fields = new HashMap<>();
  private final @Nullable Cannon cannon;
  private byte[] file = {};
  private long[] samples = {};
  private Duration deadline = Options.DEFAULT.deadline();

  public Request(String operation) {
    this(operation, null);
  }

  public Request(String operation, @Nullable Cannon cannon) {
    fields.put("op", operation);
    this.cannon = cannon;
  }

  /** A null value is left out. The value must not change afterwards. */
  public Request with(String key, @Nullable Object value) {
    if (value != null) {
      fields.put(key, value);
    }
    return this;
  }

  public Request file(byte[] bytes) {
    file = bytes.clone();
    return this;
  }

  public Request setting(Map<String, String> values) {
    return with("setting", new LinkedHashMap<>(values));
  }

  /** States of entities, packed as the library takes them. The array is not copied. */
  public Request samples(long[] words) {
    samples = words;
    return this;
  }

  public Request options(Options options) {
    deadline = options.deadline();
    return with("ticks", options.ticks())
        .with("dot_spacing", options.dotSpacing())
        .with("max_dots", options.maxDots())
        .with("top", options.top())
        .with("tolerance", options.tolerance())
        .with("robust", options.robust())
        .with("allow_damage", options.allowDamage())
        .with("shots", options.shots())
        .with("intact", options.intact())
        .with("candidates", options.candidates())
        .with("keep_partial", options.keepPartial())
        .with("criteria", options.criteria())
        .with("physics", options.physics());
  }

  Duration deadline() {
    return deadline;
  }

  byte[] json() {
    return Json.bytes(fields);
  }

  byte[] file() {
    return file;
  }

  /** Returns the native job, or 0 if too many are waiting. */
  long submitTo(long engine, long terrain) {
    long handle = cannon == null ? 0 : cannon.handle();
    long millis = TimeUnit.MILLISECONDS.convert(deadline);
    long job = NativeCalls.submit(engine, terrain, handle, json(), file, samples, millis);
    if (job == NativeCalls.LACKS_TEXT && cannon != null) {
      byte[] text = cannon.scene().getBytes(StandardCharsets.UTF_8);
      job = NativeCalls.submit(engine, terrain, handle, json(), text, samples, millis);
    }
    return job;
  }
}
