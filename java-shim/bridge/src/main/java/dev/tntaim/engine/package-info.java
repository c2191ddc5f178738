/**
 * The native engine, as Java sees it. Start at {@link dev.tntaim.engine.Engine}.
 *
 * <p>Positions are feet, velocities are blocks per tick. This package must not be relocated when
 * shading: the library finds its classes by name.
 */
@NullMarked
package dev.tntaim.engine;

import org.jspecify.annotations.NullMarked;
