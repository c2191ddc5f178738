package dev.tntaim.api.internal;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The steps of one call. They are cancelled when its future ends, in whatever way. */
public final class Steps {
  private final CompletableFuture<?> result;

  private Steps(CompletableFuture<?> result) {
    this.result = result;
  }

  /** Whatever the work throws fails the future, as a {@code TntAimException}. */
  @SuppressWarnings("FutureReturnValueIgnored") // Every outcome is passed on to the result.
  static <A, R> CompletableFuture<R> run(
      Function<Steps, CompletableFuture<A>> work, Function<A, R> convert) {
    CompletableFuture<R> result = new CompletableFuture<>();
    CompletableFuture.completedFuture(new Steps(result))
        .thenCompose(work)
        // Neither that nor what another plugin chains to it may hold up the engine's own thread.
        .thenApplyAsync(convert)
        .whenCompleteAsync(
            (value, failure) -> {
              if (failure == null) {
                result.complete(value);
              } else {
                result.completeExceptionally(EngineApi.translated(failure));
              }
            });
    return result;
  }

  /** Returns the step. */
  public <T> CompletableFuture<T> add(CompletableFuture<T> step) {
    var unused = result.whenComplete((value, failure) -> step.cancel(false));
    return step;
  }
}
