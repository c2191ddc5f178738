package dev.tntaim;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tntaim.cannon.Cannon;
import dev.tntaim.engine.Engine;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.operation.Operations;
import dev.tntaim.operation.PlannedSpawn;
import dev.tntaim.testing.Replay;
import dev.tntaim.testing.RunningPlugin;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TraceTest extends RunningPlugin {
  /** Needs no blocks, so the fake world has all of it. */
  private static final String OPEN_CANNON =
      """
      {"format": 1, "game": "1.21.11", "groups": [
        {"name": "charge", "position": [0.5, 64, 0.5], "count": {"min": 2, "max": 9}},
        {"name": "shot", "payload": true, "position": [3.5, 66, 0.5],
         "tick": {"min": 70, "max": 76, "step": 2}}]}
      """;

  @BeforeEach
  void chooseTheCannon() throws IOException {
    write("cannons/shared/open.json", OPEN_CANNON);
    ask("use open");
  }

  private String traced(String scene, int charges, int delay) {
    Engine engine = plugin.engine().orElseThrow();
    Cannon cannon = engine.read(scene).join();
    Map<String, String> setting = Map.of("charge.count", "" + charges, "shot.tick", "" + delay);
    List<PlannedSpawn> spawns = new Operations(engine).fire(cannon, setting, 1).join();
    TerrainSource terrain = TerrainSource.fresh(host.world.info(), host.world.terrain());
    List<Frame> frames = Replay.frames(engine, terrain, spawns, 110, Map.of());
    ask("trace");
    frames.forEach(host.world.lastListener);
    return next(player);
  }

  /** Leaves the dials one setting, so that the advice is known. */
  private void advise() {
    ask("edit open range charge.count 9 9");
    ask("edit open range shot.tick 76 76");
    ask("aim 120 64 0");
  }

  @Test
  void withoutAnAimATraceSpeaksOnlyOfThePhysics() {
    assertTrue(traced(OPEN_CANNON, 9, 76).startsWith("[tntaim] Entities traced: 10"));
  }

  @Test
  void afterAnAimItFirstSaysHowTheShotDifferedAndMissed() {
    advise();
    String answer = traced(OPEN_CANNON.replace(", 0.5]", ", 3.5]"), 4, 72);
    assertTrue(answer.startsWith("[tntaim] The shot was not as advised for 120.5 64 0.5"), answer);
    assertSays(
        answer,
        "charge had 4 TNT, not 9 TNT.",
        "shot had a delay of 72 ticks, not 76.",
        "shot started at 3.5 66 3.5, not at 3.5 66 0.5.",
        " short, ",
        "exactly as predicted");
    player.locale = Locale.JAPAN;
    assertSays(traced(OPEN_CANNON, 4, 76), "指示と違います");
  }

  @Test
  void aShotAsAdvisedStillGetsItsMiss() {
    advise();
    String answer = traced(OPEN_CANNON, 9, 76);
    assertSays(answer, "were as advised", "Miss ");
    assertFalse(answer.contains("recording"), answer);
  }

  @Test
  void aRecordingThatIsCutShortSaysSo() {
    List<EntitySample> crowd =
        LongStream.range(0, 500)
            .mapToObj(
                id ->
                    new EntitySample(
                        id, EntityKind.PEARL, new Vec3(0, 300, 0), Vec3.ZERO, 0, 0, false))
            .toList();
    ask("trace");
    for (int tick = 0; tick < 401; tick++) {
      host.world.lastListener.accept(
          new Frame(tick, crowd, tick == 0 ? crowd : List.of(), List.of()));
    }
    assertSays(next(player), "cut at 200000 states");
  }
}
