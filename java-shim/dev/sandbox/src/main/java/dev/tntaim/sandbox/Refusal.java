package dev.tntaim.sandbox;

import dev.tntaim.engine.EngineException;
import java.util.concurrent.CompletionException;

/** Bad input, with a message for whoever gave it. */
final class Refusal extends RuntimeException {
  Refusal(String message) {
    super(message);
  }

  static String explain(Throwable failure) {
    Throwable cause = failure.getCause();
    if (failure instanceof CompletionException && cause != null) {
      return explain(cause);
    }
    boolean worded = failure instanceof Refusal || failure instanceof EngineException;
    return worded ? String.valueOf(failure.getMessage()) : failure.toString();
  }
}
