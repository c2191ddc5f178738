package dev.tntaim.engine;

import org.jspecify.annotations.Nullable;

/**
 * The library's entry points. No handle is given twice, so a stale or invented one is refused with
 * an {@link IllegalStateException}; bad data is refused with an {@link IllegalArgumentException}.
 * All text is UTF-8.
 */
final class NativeCalls {
  /** Raised whenever a call or its data changes, here and in the library together. */
  static final int PROTOCOL = 4;

  /** From {@link #submit}: the engine no longer holds that cannon, or never did. */
  static final long LACKS_TEXT = -1;

  private NativeCalls() {}

  static native int protocol();

  static native long openEngine(int threads);

  /** Cancels every job, wakes {@link #awaitJob} and joins the threads. Twice is harmless. */
  static native void closeEngine(long engine);

  static native long openTerrain(long engine, byte[] worldJson);

  /** Twice is harmless. */
  static native void closeTerrain(long engine, long terrain);

  /** See {@link ColumnBatch}. Without room for them, the terrain is left with none of them. */
  static native void putColumns(
      long engine, long terrain, byte[] blocksJson, int[] layout, short[] cells);

  /**
   * Returns the job, or 0 if too many are waiting.
   *
   * @param terrain 0 for none
   * @param cannon 0 for none
   * @param payload a file to read; or, after {@link #LACKS_TEXT}, the cannon's text
   */
  static native long submit(
      long engine,
      long terrain,
      long cannon,
      byte[] requestJson,
      byte[] payload,
      long[] samples,
      long millis);

  /** Blocks until a job has an answer, and returns it; 0 once the engine is closed. */
  static native long awaitJob(long engine);

  /**
   * Returns its JSON as a {@code byte[]} and its dots as a {@code double[]}. That frees the job,
   * unless the answer names missing columns: then resume it, or cancel it.
   */
  static native Object[] takeAnswer(long engine, long job);

  /** Lets a job go on, now that the columns which it lacked have been put. */
  static native void resume(long engine, long job);

  /** As {@link #takeAnswer}, worked out on the calling thread. */
  static native Object[] answerNow(long engine, long terrain, byte[] requestJson, byte[] payload);

  /** The job gives one last answer. Harmless for a job that is gone. */
  static native void cancel(long engine, long job);

  /** 0 for a job that is gone. */
  static native float progress(long engine, long job);

  /** As {@link #takeAnswer}, of the best result yet. Null if there is none, or the job is gone. */
  static native Object @Nullable [] answerSoFar(long engine, long job);

  /** The fields of {@link Usage}, in order. */
  static native long[] usage(long engine);
}
