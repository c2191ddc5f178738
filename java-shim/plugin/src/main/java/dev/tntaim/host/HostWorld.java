package dev.tntaim.host;

import dev.tntaim.engine.WorldInfo;

/** A loaded world. There is one object for each, usable on any thread. */
public interface HostWorld {
  /** Such as "minecraft:overworld". */
  String key();

  /** What owners call it, such as "world". The key, on servers without such names. */
  default String name() {
    return info().name();
  }

  /** The game's version, the world's height, and the server's TNT settings here. */
  WorldInfo info();

  Terrain terrain();

  Entities entities();
}
