package dev.tntaim.host.support;

import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.operation.BlockReading;
import dev.tntaim.world.BlockState;
import dev.tntaim.world.Box;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;

/**
 * Finds the block that a player looks at. The servers' own ray tracers may load chunks or reach
 * into another thread's. This one passes through what TNT passes through, such as grass.
 */
final class LineOfSight {
  private LineOfSight() {}

  /** On the thread that owns the player. */
  static Optional<Sight> trace(WorldTerrain<?> terrain, Pose pose, double range) {
    return trace(terrain, pose, range, (cell, block) -> {});
  }

  /**
   * Buttons and levers stop no TNT, so the line may cross the cells of several before it meets a
   * block. The one that it passes most closely is meant.
   */
  static Optional<Cell> input(WorldTerrain<?> terrain, Pose pose, double reach) {
    List<BlockReading> inputs = new ArrayList<>();
    var unused =
        trace(
            terrain,
            pose,
            reach,
            (cell, block) -> inputs.add(new BlockReading(cell, block.state(), null, null)));
    return inputs.stream()
        .filter(BlockReading::isInput)
        .min(Comparator.comparingDouble(input -> offLine(handleOf(input), pose)))
        .map(BlockReading::cell);
  }

  /** Close to the middle of the face that it is fixed to. */
  private static Vec3 handleOf(BlockReading input) {
    ToIntFunction<String> faces = side -> input.has("facing", side) ? 1 : 0;
    Vec3 toSupport =
        input.has("face", "wall")
            ? new Vec3(
                faces.applyAsInt("west") - faces.applyAsInt("east"),
                0,
                faces.applyAsInt("north") - faces.applyAsInt("south"))
            : new Vec3(0, input.has("face", "floor") ? -1 : 1, 0);
    return input.cell().centre().plus(toSupport.times(0.4));
  }

  private static double offLine(Vec3 point, Pose pose) {
    return point.distanceTo(
        pose.eyes().plus(pose.direction().times(point.distanceTo(pose.eyes()))));
  }

  private static Optional<Sight> trace(
      WorldTerrain<?> terrain, Pose pose, double range, BiConsumer<Cell, BlockState> crossed) {
    double[] from = parts(pose.eyes());
    double[] along = parts(pose.direction());
    WorldInfo info = pose.world().info();
    Cell first = pose.eyes().cell();
    int[] at = {first.x(), first.y(), first.z()};
    ChunkPos readable = null;
    for (double travelled = 0; travelled <= range; travelled = advance(at, from, along)) {
      Cell cell = new Cell(at[0], at[1], at[2]);
      if (!cell.chunk().equals(readable)) {
        readable = cell.chunk();
        if (!terrain.isAtHand(readable)) {
          break;
        }
      }
      if (cell.y() < info.minY() || cell.y() >= info.maxY()) {
        continue;
      }
      double nearest = Double.POSITIVE_INFINITY;
      BlockState block = terrain.blockAt(cell);
      crossed.accept(cell, block);
      for (Box box : block.boxes()) {
        nearest = Math.min(nearest, entry(box, cell.corner(), from, along));
      }
      if (nearest <= range) {
        return Optional.of(new Sight(cell, pose.eyes().plus(pose.direction().times(nearest))));
      }
    }
    return Optional.empty();
  }

  /** Steps into the next cell on the line, and returns how far along that is. */
  private static double advance(int[] cell, double[] from, double[] along) {
    int axis = 0;
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < 3; i++) {
      double distance = (cell[i] + (along[i] > 0 ? 1 : 0) - from[i]) / along[i];
      if (along[i] != 0 && distance < nearest) {
        nearest = distance;
        axis = i;
      }
    }
    cell[axis] += along[axis] > 0 ? 1 : -1;
    return nearest;
  }

  /** How far along the line enters the box; infinity if it misses. */
  private static double entry(Box box, Vec3 corner, double[] from, double[] along) {
    double[] lo = parts(box.lo().plus(corner));
    double[] hi = parts(box.hi().plus(corner));
    double enters = 0;
    double leaves = Double.POSITIVE_INFINITY;
    for (int i = 0; i < 3; i++) {
      if (along[i] != 0) {
        double a = (lo[i] - from[i]) / along[i];
        double b = (hi[i] - from[i]) / along[i];
        enters = Math.max(enters, Math.min(a, b));
        leaves = Math.min(leaves, Math.max(a, b));
      } else if (from[i] < lo[i] || from[i] > hi[i]) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return enters <= leaves ? enters : Double.POSITIVE_INFINITY;
  }

  private static double[] parts(Vec3 vector) {
    return new double[] {vector.x(), vector.y(), vector.z()};
  }
}
