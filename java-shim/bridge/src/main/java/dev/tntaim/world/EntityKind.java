package dev.tntaim.world;

/** What the engine can fly. */
public enum EntityKind {
  TNT,
  SAND,
  PEARL
}
