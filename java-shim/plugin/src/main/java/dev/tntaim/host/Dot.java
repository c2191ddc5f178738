package dev.tntaim.host;

import dev.tntaim.world.Vec3;

/**
 * One coloured particle.
 *
 * @param size 0.01 to 4. It is dust, which the client keeps for 8 to 40 ticks times its size.
 */
public record Dot(Vec3 at, int rgb, float size) {}
