/** Places, blocks and the facts about a world, as a host hands them to the engine. */
@NullMarked
package dev.tntaim.world;

import org.jspecify.annotations.NullMarked;
