package dev.tntaim.engine;

import java.util.List;

/**
 * The future of entities that are already in the world.
 *
 * @param arcs one for each entity, in the order given; ticks count from now
 */
public record Live(List<Arc> arcs, List<Diagnostic> warnings) {}
