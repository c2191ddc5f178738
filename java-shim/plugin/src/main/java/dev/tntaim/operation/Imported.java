package dev.tntaim.operation;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.Target;
import dev.tntaim.engine.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Another tool's cannon.
 *
 * @param format what kind of file it was
 * @param target the one saved in the file, if any
 */
public record Imported(
    Cannon cannon, String format, @Nullable Target target, List<Diagnostic> warnings) {}
