/**
 * tntaim for other plugins and mods. Start at {@link dev.tntaim.api.TntAimApi}. This package, and
 * no other, stays compatible between releases; its interfaces may gain methods.
 */
@NullMarked
package dev.tntaim.api;

import org.jspecify.annotations.NullMarked;
