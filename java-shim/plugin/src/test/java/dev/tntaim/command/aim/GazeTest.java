package dev.tntaim.command.aim;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tntaim.host.Pose;
import dev.tntaim.host.Sight;
import dev.tntaim.testing.FakeHost;
import dev.tntaim.world.Cell;
import dev.tntaim.world.Vec3;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GazeTest {
  private static final Cell BLOCK = new Cell(10, 63, -4);

  private static Vec3 target(float pitch, Vec3 point) {
    Pose east = new Pose(new FakeHost(Path.of("")).world, Vec3.ZERO, Vec3.ZERO, -90, pitch);
    return new Gaze(east, Optional.of(new Sight(BLOCK, point))).target().orElseThrow().point();
  }

  @Test
  void aTopFaceMeansOnTopOfTheBlock() {
    assertEquals(new Vec3(10.5, 64, -3.5), target(0.3f, new Vec3(10.9, 64, -3.1)));
  }

  @Test
  void aSideFaceMeansJustBeforeIt() {
    assertEquals(new Vec3(9.5, 63, -3.5), target(0, new Vec3(10, 63.7, -3.1)));
  }

  @Test
  void aSlabMeansOnItsOwnTop() {
    assertEquals(new Vec3(10.5, 63.5, -3.5), target(30, new Vec3(10.4, 63.5, -3.1)));
  }
}
