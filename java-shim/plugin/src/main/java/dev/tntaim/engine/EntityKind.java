package dev.tntaim.engine;

/** What the engine can fly. */
public enum EntityKind {
  TNT,
  SAND,
  PEARL
}
