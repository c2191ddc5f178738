/**
 * What only commands ask of the engine, and its answers. Start at {@link
 * dev.tntaim.operation.Operations}.
 */
@NullMarked
package dev.tntaim.operation;

import org.jspecify.annotations.NullMarked;
