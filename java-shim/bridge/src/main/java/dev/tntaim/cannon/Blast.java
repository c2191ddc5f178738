package dev.tntaim.cannon;

import dev.tntaim.engine.Diagnostic;
import java.util.List;

/**
 * What one explosion would break.
 *
 * @param blocks all of them; of more than 50,000, an even sample
 * @param certain how many will break
 * @param possible how many more may
 */
public record Blast(
    List<BrokenBlock> blocks, List<Diagnostic> warnings, int certain, int possible) {
  /** What all the explosions of a shot would break. */
  public record OfShot(Prediction shot, List<BrokenBlock> blocks, int certain, int possible) {}
}
