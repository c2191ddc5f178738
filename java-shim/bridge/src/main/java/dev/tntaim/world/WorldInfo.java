package dev.tntaim.world;

import java.util.Map;

/**
 * The facts about a world that take the place of a scene's own.
 *
 * @param game the version, such as "1.21.11"
 * @param maxY one above the highest block
 * @param machinery the server's settings for redstone, pistons and hoppers that are not at their
 *     defaults, by the names that they have in its files
 */
public record WorldInfo(
    String name,
    String game,
    ServerKind server,
    int minY,
    int maxY,
    ServerSettings settings,
    Map<String, Object> machinery) {
  /** The one of those settings that the engine cannot follow. */
  public static final String REDSTONE_IMPLEMENTATION = "misc.redstone-implementation";

  public WorldInfo(
      String name, String game, ServerKind server, int minY, int maxY, ServerSettings settings) {
    this(name, game, server, minY, maxY, settings, Map.of());
  }
}
