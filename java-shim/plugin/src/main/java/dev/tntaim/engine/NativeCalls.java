package dev.tntaim.engine;

/**
 * The library's entry points. No handle is given twice, so a stale or invented one is refused with
 * an {@link IllegalStateException}; bad data is refused with an {@link IllegalArgumentException}.
 * All text is UTF-8.
 */
final class NativeCalls {
  /** Raised whenever a call or its data changes, here and in the library together. */
  static final int PROTOCOL = 2;

  private NativeCalls() {}

  static native int protocol();

  static native long openEngine(int threads);

  /** Cancels every job, wakes {@link #awaitJob} and joins the threads. Twice is harmless. */
  static native void closeEngine(long engine);

  static native long openTerrain(long engine, byte[] worldJson);

  /** Twice is harmless. */
  static native void closeTerrain(long engine, long terrain);

  /** Returns false, and stores nothing, if there is no room for them. See {@link ColumnBatch}. */
  static native boolean putColumns(
      long engine, long terrain, byte[] blocksJson, int[] layout, short[] cells);

  /**
   * Returns the job, or 0 if too many are waiting.
   *
   * @param terrain 0 for none
   * @param payload a scene's text, or a file to import
   * @param samples as {@link Request} packs them
   */
  static native long submit(
      long engine, long terrain, byte[] requestJson, byte[] payload, long[] samples, long millis);

  /** Blocks until a job has finished, and returns it; 0 once the engine is closed. */
  static native long awaitJob(long engine);

  /** Frees the job, and returns its JSON as a {@code byte[]} and its dots as a {@code double[]}. */
  static native Object[] takeAnswer(long engine, long job);

  /** Harmless for a job that is gone. */
  static native void cancel(long engine, long job);

  /** 0 for a job that is gone. */
  static native float progress(long engine, long job);

  /** The fields of {@link Usage}, in order. */
  static native long[] usage(long engine);
}
