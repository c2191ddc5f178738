package dev.tntaim.engine;

import dev.tntaim.world.ColumnSource;
import dev.tntaim.world.WorldInfo;

/**
 * The world that a job runs in. The engine asks the source for just the columns that a shot
 * touches, in batches, and the job waits for each.
 */
public sealed interface TerrainSource
    permits TerrainSource.Offline, TerrainSource.Fresh, KeptTerrain {
  /** No server's world: the scene's own game, ground and scenery count. */
  static TerrainSource offline() {
    return new Offline();
  }

  /** Each job copies the columns afresh, and frees them when it ends. There is nothing to close. */
  static TerrainSource fresh(WorldInfo world, ColumnSource source) {
    return new Fresh(world, source);
  }

  /** See {@link TerrainSource#offline}. */
  record Offline() implements TerrainSource {}

  /** See {@link TerrainSource#fresh}. */
  record Fresh(WorldInfo world, ColumnSource source) implements TerrainSource {}
}
