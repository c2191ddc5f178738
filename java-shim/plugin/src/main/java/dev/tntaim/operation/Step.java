package dev.tntaim.operation;

import dev.tntaim.cannon.BrokenBlock;
import dev.tntaim.cannon.End;
import java.util.List;

/**
 * The next ticks, for a server that has no TNT physics of its own.
 *
 * @param frames one for each tick, numbered from 1; TNT lit by a blast is not among them
 * @param ends those that ended in these ticks, in the order given
 * @param broken blocks that those blasts may break; the host should remove the certain ones
 */
public record Step(List<Frame> frames, List<Ended> ends, List<BrokenBlock> broken) {
  /** The end of the entity that had this id. */
  public record Ended(long id, End end) {}
}
