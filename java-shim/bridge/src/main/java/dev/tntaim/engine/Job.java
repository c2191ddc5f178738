package dev.tntaim.engine;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Work under way. {@link #cancel} stops the native work too. It fails with an {@link
 * EngineException}. It completes on the engine's own thread, so what is chained to it must not
 * block; futures chained from it are plain ones, and cancelling those stops nothing.
 */
public final class Job<T> extends CompletableFuture<T> {
  private volatile Supplier<Float> progress = () -> 0f;
  private volatile Supplier<Optional<T>> soFar = Optional::empty;

  Job() {}

  /** From 0 to 1. It starts over when the job goes on with more terrain. */
  public float progress() {
    return isDone() ? 1 : progress.get();
  }

  /** The best answer yet of a solve with {@link Options#keepPartial}, while it is under way. */
  public Optional<T> soFar() {
    return soFar.get();
  }

  void reportSoFarFrom(Supplier<Optional<T>> source) {
    soFar = source;
  }

  void reportProgressFrom(Supplier<Float> source) {
    progress = source;
  }
}
