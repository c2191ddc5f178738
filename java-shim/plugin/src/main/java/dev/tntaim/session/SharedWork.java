package dev.tntaim.session;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Requests that ask the same question at the same time share one answer. Nothing is kept after it.
 *
 * @param <Q> the question
 * @param <A> its answer
 */
public final class SharedWork<Q, A> {
  /** An empty answer means that the one who worked on it failed, or was cancelled. */
  private final Map<Q, CompletableFuture<Optional<A>>> underWay = new ConcurrentHashMap<>();

  /**
   * Does the work on this thread, unless another is at it and succeeds.
   *
   * @param await waits for a future, and may cancel it
   */
  public A answer(
      Q question, Supplier<A> work, Function<CompletableFuture<Optional<A>>, Optional<A>> await) {
    CompletableFuture<Optional<A>> own = new CompletableFuture<>();
    for (var other = underWay.putIfAbsent(question, own);
        other != null;
        other = underWay.putIfAbsent(question, own)) {
      Optional<A> shared = await.apply(other.copy());
      if (shared.isPresent()) {
        return shared.get();
      }
    }
    Optional<A> answer = Optional.empty();
    try {
      answer = Optional.of(work.get());
      return answer.get();
    } finally {
      underWay.remove(question);
      own.complete(answer);
    }
  }
}
