package dev.tntaim.operation;

import dev.tntaim.engine.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a self-test.
 *
 * @param summary the result in words; unless it passed, with the remedy
 * @param compared how many states were compared bit for bit
 * @param checks what the shots covered: "flight", "push" and "collision"
 * @param recording the text of a file that the project's tests can replay
 */
public record Verdict(
    Outcome outcome,
    Diagnostic summary,
    int compared,
    List<String> checks,
    Trace.@Nullable Parting parting,
    String recording,
    List<Diagnostic> warnings) {

  /** Whether this server is predicted correctly. */
  public enum Outcome {
    PASSED,
    FAILED,
    /** Too little was seen to tell. */
    INCONCLUSIVE
  }
}
