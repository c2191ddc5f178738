package dev.tntaim.world;

/**
 * The facts about a world that take the place of a scene's own.
 *
 * @param game the version, such as "1.21.11"
 * @param maxY one above the highest block
 */
public record WorldInfo(
    String name, String game, ServerKind server, int minY, int maxY, ServerSettings settings) {}
