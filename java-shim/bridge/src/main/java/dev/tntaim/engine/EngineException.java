package dev.tntaim.engine;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Why a job failed, or why the engine could not start. */
public final class EngineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Whose doing it is. */
  public enum Kind {
    /** The request is wrong or past a limit. */
    BAD_INPUT,
    /** The job's deadline passed. */
    TIMED_OUT,
    /** Too many jobs are waiting. */
    BUSY,
    /** The engine or the terrain has been closed. */
    CLOSED,
    /** The native library cannot be loaded on this machine. */
    UNAVAILABLE,
    /** A fault of ours, or of the column source. */
    FAULT
  }

  private final Kind kind;
  private final transient Diagnostic diagnostic;

  EngineException(Kind kind, Diagnostic diagnostic, @Nullable Throwable cause) {
    super(diagnostic.message(), cause);
    this.kind = kind;
    this.diagnostic = diagnostic;
  }

  EngineException(Kind kind, String code, String message) {
    this(kind, new Diagnostic(code, message, Map.of()), null);
  }

  public Kind kind() {
    return kind;
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
