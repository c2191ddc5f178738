package dev.tntaim.cannon;

import dev.tntaim.engine.Diagnostic;
import java.util.List;

/** The machine that a scan found, and in what words to say what was found. */
public record Scanned(Cannon cannon, List<Diagnostic> findings, List<Diagnostic> warnings) {}
