package dev.tntaim.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Drives one job: run, copy the columns that the run lacked, run again. Past the bounds below, or
 * without room for more, the rest counts as unloaded, and the answer says from when it is
 * unchecked.
 */
final class TerrainLoop<T> {
  static final int MAX_ROUNDS = 12;
  static final int MAX_COLUMNS = 4096;

  private final Dispatcher dispatcher;
  private final Request request;
  private final Type answerType;
  private final @Nullable KeptTerrain terrain;
  private final Job<T> job;
  private volatile long nativeJob;
  private volatile @Nullable CompletableFuture<?> copying;
  private int rounds;
  private int columns;

  /** The terrain may hold columns of other jobs, which can be dropped to make room. */
  private boolean mayClear;

  private TerrainLoop(
      Dispatcher dispatcher, Request request, Type answerType, @Nullable KeptTerrain terrain) {
    this.dispatcher = dispatcher;
    this.request = request;
    this.answerType = answerType;
    this.terrain = terrain;
    this.job = dispatcher.newJob(request.deadline());
  }

  static <T> Job<T> start(Dispatcher dispatcher, Request request, Type answer, Landscape terrain) {
    KeptTerrain kept =
        switch (terrain) {
          case Landscape.Offline offline -> null;
          case Landscape.Fresh fresh -> new KeptTerrain(dispatcher, fresh.world(), fresh.source());
          case KeptTerrain shared -> shared;
        };
    TerrainLoop<T> loop = new TerrainLoop<>(dispatcher, request, answer, kept);
    loop.job.reportProgressFrom(() -> NativeCalls.progress(dispatcher.engine(), loop.nativeJob));
    Dispatcher.afterwards(loop.job, loop::stop);
    if (kept != null && terrain instanceof Landscape.Fresh) {
      Dispatcher.afterwards(loop.job, kept::close);
    }
    loop.later(loop::begin);
    return loop.job;
  }

  private void later(Runnable step) {
    dispatcher.executeIfOpen(() -> dispatcher.guard(job, step));
  }

  private void begin() {
    mayClear = terrain != null && !terrain.isEmpty();
    submit();
  }

  private void submit() {
    long submitted =
        NativeCalls.submit(
            dispatcher.engine(),
            terrain == null ? 0 : terrain.handle(),
            request.json(),
            request.payload(),
            request.samples(),
            TimeUnit.MILLISECONDS.convert(request.deadline()));
    if (submitted == 0) {
      throw Dispatcher.busy();
    }
    nativeJob = submitted;
    dispatcher.onAnswer(submitted, answer -> dispatcher.guard(job, () -> read(answer)));
    stopIfDone();
  }

  /** An answer is an object with one key, which says what follows. */
  private void read(Json.AnswerReader answer) {
    String key;
    try {
      answer.beginObject();
      key = answer.nextName();
    } catch (IOException malformed) {
      throw new UncheckedIOException(malformed);
    }
    switch (key) {
      case "result" -> job.complete(Json.GSON.fromJson(answer, answerType));
      case "missing" -> fetch(List.of(Json.GSON.<ChunkPos[]>fromJson(answer, ChunkPos[].class)));
      case "interrupted" -> throw Dispatcher.timedOut(request.deadline());
      default ->
          throw new EngineException(
              key.equals("refused") ? EngineException.Kind.BAD_INPUT : EngineException.Kind.FAULT,
              Json.GSON.<Diagnostic>fromJson(answer, Diagnostic.class),
              null);
    }
  }

  private void fetch(List<ChunkPos> missing) {
    KeptTerrain into = Objects.requireNonNull(terrain);
    // They come nearest first, so those cut off here are the least likely to be loaded.
    List<ChunkPos> wanted = missing.subList(0, Math.min(missing.size(), MAX_COLUMNS - columns));
    columns += wanted.size();
    rounds++;
    CompletableFuture<List<Column>> copy = into.copy(wanted);
    copying = copy;
    Dispatcher.afterwards(copy, () -> later(() -> resume(into, wanted, copy.join())));
    stopIfDone();
  }

  private void resume(KeptTerrain into, List<ChunkPos> wanted, List<Column> copied) {
    copying = null;
    boolean stored = into.store(wanted, copied);
    if (!stored && mayClear) {
      mayClear = false;
      into.clear();
      stored = into.store(wanted, copied);
    }
    if (!stored || rounds >= MAX_ROUNDS || columns >= MAX_COLUMNS) {
      request.with("last_round", true);
    }
    submit();
  }

  /** Covers a cancel that came while this step was under way. */
  private void stopIfDone() {
    if (job.isDone()) {
      stop();
    }
  }

  private void stop() {
    NativeCalls.cancel(dispatcher.engine(), nativeJob);
    CompletableFuture<?> pending = copying;
    if (pending != null) {
      pending.cancel(false);
    }
  }
}
