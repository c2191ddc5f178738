package dev.tntaim.engine;

/** In clockwise order, seen from above. */
public enum Facing {
  NORTH,
  EAST,
  SOUTH,
  WEST
}
