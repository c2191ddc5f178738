package dev.tntaim.operation;

import dev.tntaim.cannon.Dots;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.EntityKind;
import dev.tntaim.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Real flights beside their prediction. Ticks count from the first entity's spawn.
 *
 * @param compared how many states were compared
 * @param parting null if every one agreed
 * @param csv every state, real and predicted
 * @param scene reproduces the prediction offline, with the blocks near it
 */
public record Trace(
    List<Flight> flights,
    int compared,
    @Nullable Parting parting,
    String csv,
    String scene,
    List<Diagnostic> warnings) {

  /**
   * One entity.
   *
   * @param group its name in the CSV and the scene
   * @param real its position in each tick from {@code firstTick} on
   * @param predicted likewise; it may end sooner or later
   * @param error the greatest distance between the two in one tick
   * @param travelled blocks between its first real position and its last
   */
  public record Flight(
      long id,
      String group,
      EntityKind entity,
      int firstTick,
      Dots real,
      Dots predicted,
      double error,
      double travelled) {}

  /**
   * The first state that differs.
   *
   * @param flight an index into the flights
   * @param distance between the two positions; 0 if only velocity or fuse differ so far
   * @param cause the likeliest
   */
  public record Parting(
      int tick, int flight, Vec3 real, Vec3 predicted, double distance, Diagnostic cause) {}
}
