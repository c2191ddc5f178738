package dev.tntaim.engine;

import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Column;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Sees one job of the library through: it copies the columns that the job names, until it has an
 * answer.
 */
final class NativeJob<T> {
  /** A server copies in the order asked, so a job that asked for more would hold up the others. */
  private static final int COLUMNS_AT_ONCE = 32;

  private static final int COLUMNS_IN_STEP = 8;

  private final Dispatcher dispatcher;
  private final Request request;
  private final Type answerType;
  private final @Nullable KeptTerrain terrain;
  private final Job<T> job;

  private volatile long handle;
  private volatile @Nullable CompletableFuture<?> copying;

  private NativeJob(
      Dispatcher dispatcher, Request request, Type answerType, @Nullable KeptTerrain terrain) {
    this.dispatcher = dispatcher;
    this.request = request;
    this.answerType = answerType;
    this.terrain = terrain;
    this.job = dispatcher.newJob(request.deadline());
  }

  static <T> Job<T> start(
      Dispatcher dispatcher, Request request, Type answer, TerrainSource source) {
    KeptTerrain kept =
        switch (source) {
          case TerrainSource.Offline offline -> null;
          case TerrainSource.Fresh fresh ->
              new KeptTerrain(dispatcher, fresh.world(), fresh.source());
          case KeptTerrain shared -> shared;
        };
    NativeJob<T> started = new NativeJob<>(dispatcher, request, answer, kept);
    started.job.reportProgressFrom(() -> NativeCalls.progress(dispatcher.engine(), started.handle));
    started.job.reportSoFarFrom(started::soFar);
    Dispatcher.afterwards(started.job, started::stop);
    if (kept != null && source instanceof TerrainSource.Fresh) {
      Dispatcher.afterwards(started.job, kept::close);
    }
    started.later(started::submit);
    return started.job;
  }

  private void later(Runnable step) {
    dispatcher.executeIfOpen(() -> dispatcher.guard(job, step));
  }

  private void submit() {
    handle = request.submitTo(dispatcher.engine(), terrain == null ? 0 : terrain.handle());
    if (handle == 0) {
      throw Dispatcher.busy();
    }
    awaitAnswer();
  }

  private void awaitAnswer() {
    dispatcher.onAnswer(handle, answer -> dispatcher.guard(job, () -> read(answer)));
    stopIfDone();
  }

  private void read(Json.AnswerReader answer) {
    switch (answer.key()) {
      case "missing" -> copy(List.of((ChunkPos[]) answer.value(ChunkPos[].class)));
      case "interrupted" -> throw Dispatcher.timedOut(request.deadline());
      default -> job.complete(valueOf(answer));
    }
  }

  private Optional<T> soFar() {
    return Optional.ofNullable(NativeCalls.answerSoFar(dispatcher.engine(), handle))
        .map(answer -> valueOf(new Json.AnswerReader(answer)));
  }

  @SuppressWarnings("unchecked") // The caller named the type of the answer.
  private T valueOf(Json.AnswerReader answer) {
    return (T) answer.value(answerType);
  }

  private void copy(List<ChunkPos> missing) {
    KeptTerrain into = Objects.requireNonNull(terrain);
    List<ChunkPos> asked = missing.subList(0, Math.min(missing.size(), COLUMNS_AT_ONCE));
    CompletableFuture<List<Column>> copy = into.copy(asked);
    copying = copy;
    Runnable goOn =
        () -> {
          if (asked.size() < missing.size()) {
            copy(List.copyOf(missing.subList(asked.size(), missing.size())));
          } else {
            NativeCalls.resume(dispatcher.engine(), handle);
            awaitAnswer();
          }
        };
    Dispatcher.afterwards(copy, () -> later(() -> store(asked, copy.join(), goOn)));
    stopIfDone();
  }

  /** In steps, since every job's answer waits for the same thread. */
  private void store(List<ChunkPos> asked, List<Column> copied, Runnable goOn) {
    copying = null;
    List<ChunkPos> now = asked.subList(0, Math.min(asked.size(), COLUMNS_IN_STEP));
    Objects.requireNonNull(terrain)
        .store(now, copied.stream().filter(column -> now.contains(column.chunk())).toList());
    List<ChunkPos> rest = asked.subList(now.size(), asked.size());
    if (rest.isEmpty()) {
      goOn.run();
    } else {
      later(() -> store(rest, copied, goOn));
    }
  }

  /** Covers a cancel that came while this step was under way. */
  private void stopIfDone() {
    if (job.isDone()) {
      stop();
    }
  }

  private void stop() {
    NativeCalls.cancel(dispatcher.engine(), handle);
    CompletableFuture<?> pending = copying;
    if (pending != null) {
      pending.cancel(false);
    }
  }
}
