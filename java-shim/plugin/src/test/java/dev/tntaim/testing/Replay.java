package dev.tntaim.testing;

import dev.tntaim.engine.Engine;
import dev.tntaim.engine.TerrainSource;
import dev.tntaim.operation.EntitySample;
import dev.tntaim.operation.Frame;
import dev.tntaim.operation.Operations;
import dev.tntaim.operation.PlannedSpawn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The engine's own steps, standing in for a server. They show nothing about the game. */
public final class Replay {
  private Replay() {}

  /** Steps from one spawn to the next, and then for {@code ticks} more. */
  public static List<Frame> frames(
      Engine engine,
      TerrainSource terrain,
      List<PlannedSpawn> spawns,
      int ticks,
      Map<String, Double> modded) {
    List<Frame> frames = new ArrayList<>();
    List<Integer> starts = spawns.stream().map(PlannedSpawn::tick).distinct().toList();
    List<EntitySample> alive = new ArrayList<>();
    long id = 0;
    for (int i = 0; i < starts.size(); i++) {
      int start = starts.get(i);
      List<EntitySample> spawned = new ArrayList<>();
      for (PlannedSpawn s : spawns.stream().filter(one -> one.tick() == start).toList()) {
        spawned.add(
            new EntitySample(
                ++id,
                s.entity(),
                s.position(),
                s.velocity(),
                s.fuse(),
                s.power(),
                false,
                s.block()));
      }
      alive.addAll(spawned);
      int span = i + 1 < starts.size() ? starts.get(i + 1) - start : ticks;
      for (Frame frame :
          new Operations(engine).step(terrain, alive, span, modded).join().frames()) {
        List<EntitySample> entered = frame.tick() == 1 ? spawned : List.of();
        frames.add(new Frame(start + frame.tick(), frame.entities(), entered, frame.gone()));
        alive = new ArrayList<>(frame.entities());
      }
    }
    return frames;
  }
}
