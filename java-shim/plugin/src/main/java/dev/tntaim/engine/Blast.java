package dev.tntaim.engine;

import java.util.List;

/** What one explosion would break. */
public record Blast(List<BrokenBlock> broken, List<Diagnostic> warnings) {}
