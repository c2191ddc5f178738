package dev.tntaim.api.internal;

import dev.tntaim.api.BlockPoint;
import dev.tntaim.api.Point;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;

/** Between the API's places and the engine's. */
final class Places {
  private Places() {}

  static Point point(Vec3 position) {
    return new Point(position.x(), position.y(), position.z());
  }

  static BlockPoint point(Cell cell) {
    return new BlockPoint(cell.x(), cell.y(), cell.z());
  }

  static Vec3 vector(Point point) {
    return new Vec3(point.x(), point.y(), point.z());
  }

  static Cell cell(BlockPoint point) {
    return new Cell(point.x(), point.y(), point.z());
  }
}
