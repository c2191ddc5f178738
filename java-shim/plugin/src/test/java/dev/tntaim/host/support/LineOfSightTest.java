package dev.tntaim.host.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.host.Entities;
import dev.tntaim.host.HostWorld;
import dev.tntaim.host.Pose;
import dev.tntaim.host.ServerTerrain;
import dev.tntaim.host.Sight;
import dev.tntaim.world.Cell;
import dev.tntaim.world.ChunkPos;
import dev.tntaim.world.ServerKind;
import dev.tntaim.world.ServerSettings;
import dev.tntaim.world.Vec3;
import dev.tntaim.world.WorldInfo;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LineOfSightTest {
  private record Place(String key, WorldInfo info, ServerTerrain terrain, Entities entities)
      implements HostWorld {}

  private static final HostWorld PLACE =
      new Place(
          "k",
          new WorldInfo("w", "26.1", ServerKind.VANILLA, -16, 48, ServerSettings.DEFAULT),
          null,
          null);
  private static final Vec3 EYES = new Vec3(0.5, 10.75, 0.5);
  private static final float EAST = -90;

  private final FakeBlocks world = new FakeBlocks();

  @Test
  void meetsTheNearFaceInEachDirection() {
    Map<Float, Cell> walls =
        Map.of(
            0f,
            new Cell(0, 10, 40),
            90f,
            new Cell(-40, 10, 0),
            180f,
            new Cell(0, 10, -40),
            EAST,
            new Cell(40, 10, 0));
    walls.values().forEach(cell -> world.blocks.put(cell, "stone"));
    walls.forEach(
        (yaw, cell) -> {
          Sight sight = look(yaw, 0, 100).orElseThrow();
          assertEquals(cell, sight.block());
          assertEquals(39.5, sight.point().distanceTo(EYES), 1e-9);
        });
  }

  @Test
  void passesThroughGrassAndOverASlab() {
    world.blocks.put(new Cell(3, 10, 0), "grass");
    world.blocks.put(new Cell(5, 10, 0), "slab");
    world.blocks.put(new Cell(9, 10, 0), "stone");
    assertEquals(new Cell(9, 10, 0), look(EAST, 0, 100).orElseThrow().block());
  }

  @Test
  void landsOnTheTopOfASlab() {
    // At 45 degrees, a drop of 5.25 is 5.25 to the east.
    world.blocks.put(new Cell(5, 5, 0), "slab");
    assertEquals(
        0, look(EAST, 45, 100).orElseThrow().point().distanceTo(new Vec3(5.75, 5.5, 0.5)), 1e-9);
  }

  @Test
  void endsAtItsRange() {
    world.blocks.put(new Cell(40, 10, 0), "stone");
    assertTrue(look(EAST, 0, 39.4).isEmpty());
    assertTrue(look(EAST, 0, 39.6).isPresent());
    assertTrue(look(0, -90, 1000).isEmpty());
  }

  @Test
  void endsBeforeAChunkThatIsUnloadedOrAnotherThreads() {
    world.blocks.put(new Cell(40, 10, 0), "stone");
    world.blocks.put(new Cell(0, 10, 40), "stone");
    world.unloaded.add(new ChunkPos(1, 0));
    world.foreign.add(new ChunkPos(0, 1));
    assertTrue(look(EAST, 0, 100).isEmpty());
    assertTrue(look(0, 0, 100).isEmpty());
  }

  @Test
  void ofTwoInputsOnTheLineTheOneThatItPassesClosestIsMeant() {
    Cell lever = new Cell(2, 10, 0);
    Cell button = new Cell(3, 10, 0);
    world.blocks.put(lever, "minecraft:lever[face=floor,facing=north,powered=false]");
    world.blocks.put(button, "minecraft:oak_button[face=wall,facing=west,powered=false]");
    world.blocks.put(new Cell(4, 10, 0), "stone");
    assertEquals(Optional.of(button), input(0, 6));
    // The lever's foot is 0.75 down and 2 ahead.
    assertEquals(Optional.of(lever), input(18, 6));
  }

  @Test
  void anInputBehindAWallOrOutOfReachIsNotSeen() {
    Cell button = new Cell(5, 10, 0);
    world.blocks.put(button, "stone_button[face=floor]");
    assertEquals(Optional.of(button), input(0, 6));
    assertEquals(Optional.empty(), input(0, 4));
    world.blocks.put(new Cell(4, 10, 0), "stone");
    assertEquals(Optional.empty(), input(0, 6));
  }

  private Optional<Cell> input(float pitch, double reach) {
    try (Copier<String> copier = new Copier<>()) {
      return copier.terrainOf(world).inputLookedAt(new Pose(PLACE, EYES, EYES, EAST, pitch), reach);
    }
  }

  private Optional<Sight> look(float yaw, float pitch, double range) {
    try (Copier<String> copier = new Copier<>()) {
      return copier.terrainOf(world).lookedAt(new Pose(PLACE, EYES, EYES, yaw, pitch), range);
    }
  }
}
