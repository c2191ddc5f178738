package dev.tntaim.host;

import dev.tntaim.world.WorldInfo;
import java.util.List;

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

  /** The game rule tnt_explodes, as it is now. While it is off, TNT vanishes without a blast. */
  default boolean tntExplodes() {
    return true;
  }

  /** A fork's settings that change shots here, and that the engine lacks: each with its value. */
  default List<String> settingsNotFollowed() {
    return List.of();
  }

  ServerTerrain terrain();

  Entities entities();
}
