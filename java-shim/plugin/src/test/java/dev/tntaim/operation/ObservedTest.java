package dev.tntaim.operation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.cannon.End;
import dev.tntaim.testing.Replay;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The engine's own steps stand in for a server here, so this shows nothing about the game. */
class ObservedTest extends OperationsFixture {
  private static final Vec3 FEET = new Vec3(0.5, 64, 0.5);

  /** Six charges on the ground and, a little later, one payload beside them. */
  private static List<PlannedSpawn> openCannon() {
    List<PlannedSpawn> spawns = new ArrayList<>();
    Vec3 hop = new Vec3(0.02, 0.2f, 0);
    for (int i = 0; i < 6; i++) {
      spawns.add(new PlannedSpawn("", EntityKind.TNT, 0, FEET, hop, 80, 4, null, null));
    }
    spawns.add(
        new PlannedSpawn("", EntityKind.TNT, 60, new Vec3(3.5, 66, 0.5), hop, 80, 4, null, null));
    return spawns;
  }

  private Recording watched(List<PlannedSpawn> spawns, int ticks, Map<String, Double> modded) {
    Recording recording = operations.record(world.info(), world.terrain());
    Replay.frames(engine, terrain, spawns, ticks, modded).forEach(recording::add);
    return recording;
  }

  @Test
  void liveTntIsFollowedToItsBurst() {
    EntitySample thrown =
        new EntitySample(
            9, EntityKind.TNT, new Vec3(0.5, 100, 0.5), new Vec3(1, 1, 0), 80, 4, false);
    EntitySample sand =
        new EntitySample(3, EntityKind.SAND, new Vec3(-30.5, 70, 0.5), Vec3.ZERO, 0, 0, false);
    world.lastLoadedChunkX = -1;
    Live live = operations.live(terrain, List.of(thrown, sand), PATIENT).join();
    // Worked out from the game's rules, apart from the engine.
    assertEquals(
        new End(End.Event.EXPLODE, 80, new Vec3(40.56755749589792, 58.59997018785793, 0.5)),
        live.arcs().get(0).end());
    assertEquals(End.Event.LAND, live.arcs().get(1).end().event());
    assertEquals(1, live.arcs().get(1).index());
    assertEquals(List.of(), operations.live(terrain, List.of(), PATIENT).join().arcs());
  }

  @Test
  void aShotIsTracedAndLearned() {
    try (Recording recording = watched(openCannon(), 90, Map.of())) {
      assertTrue(recording.finished(10));
      assertFalse(recording.finished(12));
      Trace trace = operations.trace(recording, PATIENT).join();
      assertNull(trace.parting());
      assertEquals(7 * 80, trace.compared());
      assertEquals(81, trace.flights().get(6).real().size());
      assertEquals(7, engine.read(trace.scene()).join().groups().size());

      Lesson lesson = operations.learn(recording, FEET, null, PATIENT).join();
      assertEquals(Map.of("charge.count", "6", "shot.tick", "60"), lesson.shot().values());
      assertEquals(new Cannon.Learned("world", 0, false, 1), lesson.cannon().learned());
      assertEquals(trace.flights().get(6).real().get(80), lesson.realEnd());
      assertEquals(
          2,
          operations
              .learn(recording, FEET, lesson.cannon(), PATIENT)
              .join()
              .cannon()
              .learned()
              .shots());
    }
  }

  @Test
  void theSelfTestPassesAndCanFail() {
    List<PlannedSpawn> plan = operations.planSelfTest(terrain, FEET).join();
    try (Recording right = watched(plan, 16, Map.of());
        Recording wrong = watched(plan, 16, Map.of("gravity", 1.000001))) {
      Verdict passed = operations.judge(right, PATIENT).join();
      assertEquals(Verdict.Outcome.PASSED, passed.outcome(), passed.summary().message());
      assertEquals(List.of("flight", "push", "collision"), passed.checks());
      Verdict failed = operations.judge(wrong, PATIENT).join();
      assertEquals(Verdict.Outcome.FAILED, failed.outcome());
      assertEquals("cause_constants", failed.parting().cause().code());
    }
  }

  @Test
  void aCannonThatIsNotBuiltFiresItsPayloadAlone() {
    FiringPlan plan = operations.fire(terrain, shaft, Map.of(), 1, PATIENT).join();
    assertTrue(plan.payloadOnly());
    assertEquals(List.of("shot"), plan.spawns().stream().map(PlannedSpawn::group).toList());
  }

  @Test
  void firingDrawsEveryKick() {
    List<PlannedSpawn> spawns = operations.fire(shaft, Map.of(), -1).join();
    assertEquals(13, spawns.stream().map(PlannedSpawn::velocity).distinct().count());
    assertEquals(40, spawns.get(12).tick());
    assertNotEquals(spawns, operations.fire(shaft, Map.of(), -2).join());
    assertEquals(-0.02, operations.primingVelocity(0).join().z());
  }

  @Test
  void aFallingBlockCrossesAsItself() {
    EntitySample powder =
        new EntitySample(
            1,
            EntityKind.SAND,
            new Vec3(0.5, 90, 0.5),
            Vec3.ZERO,
            0,
            0,
            false,
            "minecraft:red_concrete_powder");
    Step step = operations.step(terrain, List.of(powder), 1, Map.of()).join();
    assertEquals("red_concrete_powder", step.frames().get(0).entities().get(0).block());
  }
}
