package dev.tntaim.engine;

import java.util.List;

/**
 * Where many shots of one setting end.
 *
 * @param nominal the end without priming kicks
 * @param centre the point that the scatter is measured from
 * @param ends one dot for each shot
 * @param arcs of the shot without kicks
 */
public record Spread(
    Setting setting,
    End nominal,
    Vec3 centre,
    Scatter scatter,
    Dots ends,
    List<Arc> arcs,
    boolean modified,
    List<Diagnostic> warnings) {}
