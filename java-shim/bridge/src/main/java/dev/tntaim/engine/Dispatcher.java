package dev.tntaim.engine;

import java.lang.reflect.Type;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The native engine and the two Java threads that serve it. One waits for finished jobs. The other
 * does everything else in order: encoding, storing columns, decoding, completing futures.
 */
final class Dispatcher implements Executor {
  /** Jobs in any state, those that wait for terrain included. */
  static final int MAX_JOBS = 256;

  private static final Duration SHUTDOWN_WAIT = Duration.ofSeconds(10);

  private final long engine;
  private final ScheduledThreadPoolExecutor worker;
  private final Thread waiter;

  /** The library's globals are destroyed when the process exits, so no job may run by then. */
  private final Thread exitHook = new Thread(this::close, "tntaim-exit");

  private final Set<Job<?>> jobs = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean closed = new AtomicBoolean();
  private volatile @Nullable Thread workerThread;

  /** By native job. Only the worker touches it. */
  private final Map<Long, Consumer<Json.AnswerReader>> listeners = new HashMap<>();

  Dispatcher(int threads) {
    engine = NativeCalls.openEngine(threads);
    worker =
        new ScheduledThreadPoolExecutor(
            1,
            task -> {
              Thread thread = daemon("tntaim-dispatcher", task);
              workerThread = thread;
              return thread;
            });
    worker.setRemoveOnCancelPolicy(true);
    waiter = daemon("tntaim-waiter", this::awaitJobs);
    waiter.start();
    Runtime.getRuntime().addShutdownHook(exitHook);
  }

  long engine() {
    return engine;
  }

  /**
   * A job that is counted. It fails when the engine closes, and at its deadline unless it has an
   * answer so far.
   */
  <T> Job<T> newJob(Duration deadline) {
    Job<T> job = new Job<>();
    if (jobs.size() >= MAX_JOBS) {
      job.completeExceptionally(busy());
      return job;
    }
    jobs.add(job);
    try {
      Runnable expire =
          () -> guard(job, () -> job.complete(job.soFar().orElseThrow(() -> timedOut(deadline))));
      Future<?> timer =
          worker.schedule(expire, TimeUnit.NANOSECONDS.convert(deadline), TimeUnit.NANOSECONDS);
      afterwards(
          job,
          () -> {
            jobs.remove(job);
            timer.cancel(false);
          });
    } catch (RejectedExecutionException shutDown) {
      jobs.remove(job);
      job.completeExceptionally(engineClosed());
    }
    return job;
  }

  /** Call it on the worker, right after submitting or resuming that job. */
  void onAnswer(long nativeJob, Consumer<Json.AnswerReader> listener) {
    listeners.put(nativeJob, listener);
  }

  Object answerNow(long terrain, Request request, Type answer) {
    try {
      return new Json.AnswerReader(
              NativeCalls.answerNow(engine, terrain, request.json(), request.file()))
          .value(answer);
    } catch (RuntimeException failure) {
      throw closed.get() ? engineClosed() : explained(failure);
    }
  }

  @Override
  public void execute(Runnable task) {
    worker.execute(task);
  }

  void executeIfOpen(Runnable task) {
    try {
      worker.execute(task);
    } catch (RejectedExecutionException shutDown) {
      // Closing has freed everything and failed every job, so the task has nothing left to do.
    }
  }

  <T> CompletableFuture<T> supply(Supplier<T> task) {
    Job<T> job = newJob(Options.DEFAULT.deadline());
    executeIfOpen(() -> guard(job, () -> job.complete(task.get())));
    return job;
  }

  CompletableFuture<Void> run(Runnable task) {
    return supply(
            () -> {
              task.run();
              return true;
            })
        .thenRun(() -> {});
  }

  /** Runs a step of a job that has not ended; a failure ends it. */
  void guard(Job<?> job, Runnable step) {
    if (job.isDone()) {
      return;
    }
    try {
      step.run();
    } catch (RuntimeException | LinkageError | OutOfMemoryError failure) {
      job.completeExceptionally(closed.get() ? engineClosed() : explained(failure));
    }
  }

  void close() {
    if (!closed.compareAndSet(false, true)) {
      return;
    }
    worker.shutdownNow();
    jobs.forEach(job -> job.completeExceptionally(engineClosed()));
    NativeCalls.closeEngine(engine);
    join(waiter);
    join(workerThread);
    try {
      Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException exiting) {
      // The hook is running, or will find nothing left to close.
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The job's own future carries any failure.
  static void afterwards(CompletableFuture<?> future, Runnable task) {
    future.whenComplete((value, failure) -> task.run());
  }

  static EngineException busy() {
    return new EngineException(
        EngineException.Kind.BUSY, "busy", "Too much work is waiting. Try again in a moment.");
  }

  static EngineException timedOut(Duration deadline) {
    String seconds = String.format(Locale.ROOT, "%.1f", deadline.toMillis() / 1000.0);
    String message =
        "No answer within " + seconds + " seconds. Narrow the dials, or allow more time.";
    return new EngineException(
        EngineException.Kind.TIMED_OUT,
        new Diagnostic("timed_out", message, Map.of("seconds", seconds)),
        null);
  }

  private static EngineException engineClosed() {
    return new EngineException(
        EngineException.Kind.CLOSED, "engine_closed", "The engine has been shut down.");
  }

  private static EngineException explained(Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return explained(failure.getCause());
    }
    if (failure instanceof EngineException known) {
      return known;
    }
    if (failure instanceof CancellationException) {
      // A host gives up its copies when their world unloads.
      return KeptTerrain.gone();
    }
    if (failure instanceof IllegalArgumentException) {
      String cause = String.valueOf(failure.getMessage());
      return new EngineException(
          EngineException.Kind.BAD_INPUT,
          new Diagnostic("bad_data", cause, Map.of("cause", cause)),
          failure);
    }
    String message = "tntaim failed: " + failure + ". Please report this.";
    return new EngineException(
        EngineException.Kind.FAULT,
        new Diagnostic("internal_error", message, Map.of("cause", failure.toString())),
        failure);
  }

  private void awaitJobs() {
    for (long job = NativeCalls.awaitJob(engine); job != 0; job = NativeCalls.awaitJob(engine)) {
      long finished = job;
      executeIfOpen(() -> deliver(finished));
    }
  }

  private void deliver(long nativeJob) {
    Consumer<Json.AnswerReader> listener = listeners.remove(nativeJob);
    Object[] answer = NativeCalls.takeAnswer(engine, nativeJob);
    if (listener != null) {
      listener.accept(new Json.AnswerReader(answer));
    }
  }

  private static void join(@Nullable Thread thread) {
    if (thread == null || thread.equals(Thread.currentThread())) {
      return;
    }
    try {
      thread.join(SHUTDOWN_WAIT.toMillis());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }
}
