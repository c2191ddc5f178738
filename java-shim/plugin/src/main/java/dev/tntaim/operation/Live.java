package dev.tntaim.operation;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.cannon.Arc;
import dev.tntaim.engine.Diagnostic;
import java.util.List;

/**
 * The future of entities that are already in the world.
 *
 * @param arcs one for each entity, in the order given; ticks count from now
 */
public record Live(@SerializedName("entities") List<Arc> arcs, List<Diagnostic> warnings) {}
