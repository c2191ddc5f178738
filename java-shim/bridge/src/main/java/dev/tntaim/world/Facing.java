package dev.tntaim.world;

/** In clockwise order, seen from above. */
public enum Facing {
  NORTH,
  EAST,
  SOUTH,
  WEST
}
