package dev.tntaim.api.internal;

import dev.tntaim.api.Notice;
import dev.tntaim.api.Point;
import dev.tntaim.api.Shot;
import dev.tntaim.api.Solutions;
import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Arc;
import dev.tntaim.cannon.Prediction;
import dev.tntaim.cannon.Scatter;
import dev.tntaim.engine.Diagnostic;
import dev.tntaim.world.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The engine's answers in the API's own types, so that the engine's are free to change. */
final class Results {
  private Results() {}

  private record ShotResult(List<Shot.Flight> flights, List<Notice> warnings) implements Shot {}

  private record FlightResult(String group, String event, int tick, Point end, List<Point> dots)
      implements Shot.Flight {}

  private record SolveResult(
      boolean reachable,
      Optional<Notice> reason,
      List<Solutions.Solution> best,
      List<Notice> warnings)
      implements Solutions {}

  private record SolutionResult(
      Map<String, String> setting,
      Point end,
      double miss,
      double hitChance,
      double radius95,
      boolean selfDamage)
      implements Solutions.Solution {}

  static Shot shot(Prediction prediction) {
    return new ShotResult(
        prediction.arcs().stream().map(Results::flight).toList(), notices(prediction.warnings()));
  }

  static Solutions solutions(Aim aim) {
    return new SolveResult(
        aim.reachable(),
        Optional.ofNullable(aim.reason()).map(Results::notice),
        aim.solutions().stream().map(Results::solution).toList(),
        notices(aim.warnings()));
  }

  static Notice notice(Diagnostic diagnostic) {
    return new Notice(diagnostic.code(), diagnostic.message(), Map.copyOf(diagnostic.args()));
  }

  private static List<Notice> notices(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Results::notice).toList();
  }

  private static Shot.Flight flight(Arc arc) {
    return new FlightResult(
        arc.group(),
        arc.end().event().name().toLowerCase(Locale.ROOT),
        arc.end().tick(),
        point(arc.end().position()),
        IntStream.range(0, arc.dots().size()).mapToObj(i -> point(arc.dots().get(i))).toList());
  }

  private static Solutions.Solution solution(Aim.Solution solution) {
    Scatter scatter = Objects.requireNonNull(solution.scatter(), "a robust solve gives scatter");
    return new SolutionResult(
        Collections.unmodifiableMap(solution.settings()),
        point(solution.end().position()),
        solution.miss(),
        scatter.hitChance(),
        scatter.radius95(),
        solution.selfDamage());
  }

  private static Point point(Vec3 position) {
    return new Point(position.x(), position.y(), position.z());
  }
}
