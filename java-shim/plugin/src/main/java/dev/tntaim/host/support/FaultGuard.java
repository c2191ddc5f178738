package dev.tntaim.host.support;

import dev.tntaim.host.Log;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * Stands between a server and the plugin, so that no fault reaches the server, fills its log or
 * goes on for ever. As a log, it passes each fault on once.
 */
public final class FaultGuard implements Log {
  public static final int MOST_REPEATS = 20;

  /** Two faults are the same if they were thrown alike, whatever their messages say. */
  private record Origin(Class<?> type, List<StackTraceElement> frames) {
    static Origin of(Throwable fault) {
      return new Origin(fault.getClass(), Arrays.stream(fault.getStackTrace()).limit(4).toList());
    }
  }

  private final Log log;
  private final Set<Origin> logged = ConcurrentHashMap.newKeySet();
  private final Map<Origin, Integer> repeats = new ConcurrentHashMap<>();
  private final AtomicBoolean gaveUp = new AtomicBoolean();

  public FaultGuard(Log log) {
    this.log = log;
  }

  /** Whether one fault kept coming back. Nothing runs from then on: the adapter should stop. */
  public boolean gaveUp() {
    return gaveUp.get();
  }

  /** Runs a task or a listener that the server called. */
  public void run(Runnable task) {
    if (!gaveUp()) {
      runAlways(task);
    }
  }

  /** For cleaning up, which must be tried even after giving up. */
  public void runAlways(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | LinkageError fault) {
      error(
          fault instanceof LinkageError
              ? "This server lacks something that tntaim calls. Look for a newer tntaim."
              : "A task of tntaim failed. Please report it.",
          fault);
      if (repeats.merge(Origin.of(fault), 1, Integer::sum) >= MOST_REPEATS
          && !gaveUp.getAndSet(true)) {
        warn("tntaim is off until the server restarts, because this fault repeats: " + fault);
      }
    }
  }

  /**
   * A question that the plugin can do without. Once it has thrown, it is not asked again.
   *
   * @param subject completes "This server does not tell"
   */
  public BooleanSupplier optional(String subject, BooleanSupplier question, boolean assumed) {
    AtomicBoolean refused = new AtomicBoolean();
    return () -> {
      try {
        return refused.get() ? assumed : question.getAsBoolean();
      } catch (RuntimeException | LinkageError fault) {
        if (!refused.getAndSet(true)) {
          info(
              "This server does not tell " + subject + ", so tntaim does without (" + fault + ").");
        }
        return assumed;
      }
    };
  }

  @Override
  public void info(String message) {
    log.info(message);
  }

  @Override
  public void warn(String message) {
    log.warn(message);
  }

  @Override
  public void error(String message, Throwable cause) {
    if (logged.add(Origin.of(cause))) {
      log.error(message + " Repeats of this fault are not logged.", cause);
    }
  }
}
