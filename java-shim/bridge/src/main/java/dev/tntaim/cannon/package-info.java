/** Cannons, their settings, and what the engine answers about them. */
@NullMarked
package dev.tntaim.cannon;

import org.jspecify.annotations.NullMarked;
