package dev.tntaim.cannon;

import dev.tntaim.engine.Diagnostic;
import java.util.List;

/** What one explosion would break. */
public record Blast(List<BrokenBlock> blocks, List<Diagnostic> warnings) {
  /** What all the explosions of a shot would break. */
  public record OfShot(Prediction shot, List<BrokenBlock> blocks) {}
}
