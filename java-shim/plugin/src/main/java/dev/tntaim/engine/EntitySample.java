package dev.tntaim.engine;

/**
 * The state of one entity between two ticks.
 *
 * @param id the same in every sample of this entity, and of no other
 * @param fuse ticks left; TNT only
 * @param power of its blast, normally 4; TNT only
 */
public record EntitySample(
    long id,
    EntityKind kind,
    Vec3 position,
    Vec3 velocity,
    int fuse,
    float power,
    boolean grounded) {}
