package dev.tntaim.engine;

/**
 * The world that a job runs in. The engine asks the source for just the columns that a shot
 * touches, in batches, and runs again; only the final run is returned.
 */
public sealed interface Landscape permits Landscape.Offline, Landscape.Fresh, KeptTerrain {
  /** No server's world: the scene's own game, ground and scenery count. */
  static Landscape offline() {
    return new Offline();
  }

  /** Each job copies the columns afresh, and frees them when it ends. There is nothing to close. */
  static Landscape fresh(WorldInfo world, ColumnSource source) {
    return new Fresh(world, source);
  }

  /** See {@link Landscape#offline}. */
  record Offline() implements Landscape {}

  /** See {@link Landscape#fresh}. */
  record Fresh(WorldInfo world, ColumnSource source) implements Landscape {}
}
