package dev.tntaim.cannon;

import com.google.gson.annotations.SerializedName;
import dev.tntaim.world.Cell;

/**
 * A block that a blast may break.
 *
 * @param certain even the weakest blast breaks it
 * @param body it is part of the cannon
 */
public record BrokenBlock(
    @SerializedName("at") Cell cell, String block, boolean certain, int tick, boolean body) {}
