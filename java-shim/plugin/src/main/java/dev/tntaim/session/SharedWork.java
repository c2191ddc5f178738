package dev.tntaim.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A request takes the answer to a question that is under way, if that will do for it. Nothing is
 * kept after an answer.
 *
 * @param <Q> the question
 * @param <A> its answer
 */
public final class SharedWork<Q, A> {
  /** An empty answer means that the one who worked on it failed, or was cancelled. */
  private record Work<Q, A>(Q question, CompletableFuture<Optional<A>> answer) {}

  private final List<Work<Q, A>> underWay = new ArrayList<>();

  /**
   * Does the work on this thread, unless another is at a question that will do, and succeeds.
   *
   * @param await waits for a future, and may cancel it
   */
  public A answer(
      Q question,
      Predicate<Q> willDo,
      Supplier<A> work,
      Function<CompletableFuture<Optional<A>>, Optional<A>> await) {
    Work<Q, A> own = new Work<>(question, new CompletableFuture<>());
    for (var other = joinOrBegin(own, willDo);
        other.isPresent();
        other = joinOrBegin(own, willDo)) {
      Optional<A> shared = await.apply(other.get().answer().copy());
      if (shared.isPresent()) {
        return shared.get();
      }
    }
    Optional<A> answer = Optional.empty();
    try {
      answer = Optional.of(work.get());
      return answer.get();
    } finally {
      end(own);
      own.answer().complete(answer);
    }
  }

  private synchronized Optional<Work<Q, A>> joinOrBegin(Work<Q, A> own, Predicate<Q> willDo) {
    Optional<Work<Q, A>> other =
        underWay.stream().filter(work -> willDo.test(work.question())).findFirst();
    if (other.isEmpty()) {
      underWay.add(own);
    }
    return other;
  }

  private synchronized void end(Work<Q, A> own) {
    underWay.removeIf(work -> work.answer() == own.answer());
  }
}
