/**
 * tntaim for other plugins, mods and programs. Start at {@link dev.tntaim.api.TntAimApi} on a
 * server, or at {@link dev.tntaim.api.Standalone} without one. This package, and no other, stays
 * compatible between releases; its interfaces may gain methods.
 */
@NullMarked
package dev.tntaim.api;

import org.jspecify.annotations.NullMarked;
