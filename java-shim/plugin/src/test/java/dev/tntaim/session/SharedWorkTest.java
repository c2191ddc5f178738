package dev.tntaim.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharedWorkTest {
  private static final Executor NEW_THREAD = Thread::startVirtualThread;

  private final SharedWork<String, String> shared = new SharedWork<>();
  private final CompletableFuture<String> firstWork = new CompletableFuture<>();
  private CompletableFuture<String> first;

  @BeforeEach
  void startTheFirst() {
    CompletableFuture<Void> begun = new CompletableFuture<>();
    first =
        CompletableFuture.supplyAsync(
            () ->
                shared.answer(
                    "question",
                    "question"::equals,
                    () -> {
                      begun.complete(null);
                      return firstWork.join();
                    },
                    CompletableFuture::join),
            NEW_THREAD);
    begun.join();
  }

  private String askAndThen(String question, Runnable whileWaiting) {
    return shared.answer(
        question,
        question::equals,
        () -> "own",
        future -> {
          whileWaiting.run();
          return future.join();
        });
  }

  @Test
  void onlyTheSameQuestionAtTheSameTimeIsShared() {
    assertEquals("own", askAndThen("another", () -> firstWork.complete("too early")));
    assertEquals("shared", askAndThen("question", () -> firstWork.complete("shared")));
    assertEquals("shared", first.join());
    assertEquals("own", askAndThen("question", () -> {}));
  }

  @Test
  void whenTheFirstIsCancelledTheNextDoesTheWork() {
    assertEquals("own", askAndThen("question", () -> firstWork.cancel(false)));
    assertThrows(CompletionException.class, first::join);
  }

  @Test
  void oneWhoStopsWaitingStopsNobodyElse() {
    assertThrows(
        CancellationException.class,
        () ->
            shared.answer(
                "question",
                "question"::equals,
                () -> "own",
                future -> {
                  future.cancel(false);
                  return future.join();
                }));
    assertEquals("shared", askAndThen("question", () -> firstWork.complete("shared")));
  }
}
