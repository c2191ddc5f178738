package dev.tntaim.api.internal;

import static dev.tntaim.api.internal.Places.point;

import dev.tntaim.api.BlastDamage;
import dev.tntaim.api.BlockPoint;
import dev.tntaim.api.DialValues;
import dev.tntaim.api.Notice;
import dev.tntaim.api.Point;
import dev.tntaim.api.SettingTable;
import dev.tntaim.api.Shot;
import dev.tntaim.api.ShotSpread;
import dev.tntaim.api.Solutions;
import dev.tntaim.cannon.Aim;
import dev.tntaim.cannon.Arc;
import dev.tntaim.cannon.Blast;
import dev.tntaim.cannon.BrokenBlock;
import dev.tntaim.cannon.Prediction;
import dev.tntaim.cannon.RangeTable;
import dev.tntaim.cannon.Scatter;
import dev.tntaim.cannon.Spread;
import dev.tntaim.engine.Diagnostic;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The engine's answers about shots in the API's own types, so that the engine's are free to change.
 */
final class Results {
  private static final Scatter NOT_MEASURED = new Scatter(Double.NaN, Double.NaN, Double.NaN);

  private Results() {}

  private record ShotResult(
      List<Shot.Flight> flights,
      long tnt,
      boolean selfDamage,
      List<Shot.SandStack> stacks,
      List<Notice> warnings)
      implements Shot {}

  private record FlightResult(String group, String event, int tick, Point end, List<Point> dots)
      implements Shot.Flight {}

  private record SolveResult(
      boolean reachable,
      boolean partial,
      Optional<Notice> reason,
      List<Solutions.Solution> best,
      List<Notice> warnings)
      implements Solutions {}

  private record SolutionResult(
      Map<String, String> setting,
      DialValues dials,
      Map<String, List<Integer>> switches,
      long tnt,
      int tick,
      Point end,
      Point endForUser,
      double miss,
      double hitChance,
      double radius95,
      boolean selfDamage,
      Optional<Solutions.Payloads> payloads,
      OptionalInt stack,
      OptionalInt broken,
      boolean breaches)
      implements Solutions.Solution {}

  private record SpreadResult(
      Point nominal,
      List<Point> ends,
      double hitChance,
      double radius50,
      double radius95,
      List<Notice> warnings)
      implements ShotSpread {}

  private record TableResult(List<SettingTable.Row> rows, List<Notice> warnings)
      implements SettingTable {}

  private record RowResult(
      DialValues dials, Point end, double range, double yaw, long tnt, boolean selfDamage)
      implements SettingTable.Row {}

  private record DamageResult(
      List<BlastDamage.Broken> blocks, int certain, int possible, List<Notice> warnings)
      implements BlastDamage {}

  private record BrokenResult(BlockPoint at, String block, boolean certain, boolean partOfCannon)
      implements BlastDamage.Broken {}

  static Shot shot(Prediction prediction) {
    return new ShotResult(
        prediction.arcs().stream().map(Results::flight).toList(),
        prediction.tnt(),
        prediction.selfDamage(),
        prediction.stacks().stream().map(Results::stack).toList(),
        notices(prediction.warnings()));
  }

  static Solutions solutions(Aim aim) {
    return new SolveResult(
        aim.reachable(),
        aim.partial(),
        Optional.ofNullable(aim.reason()).map(Results::notice),
        aim.solutions().stream().map(Results::solution).toList(),
        notices(aim.warnings()));
  }

  static ShotSpread spread(Spread spread) {
    Scatter scatter = spread.scatter();
    return new SpreadResult(
        point(spread.nominal().position()),
        spread.ends().stream().map(end -> point(end.position())).toList(),
        scatter.hitChance(),
        scatter.radius50(),
        scatter.radius95(),
        notices(spread.warnings()));
  }

  static SettingTable table(RangeTable table) {
    return new TableResult(
        table.rows().stream().map(Results::row).toList(), notices(table.warnings()));
  }

  static BlastDamage blast(Blast blast) {
    return new DamageResult(
        blast.blocks().stream().map(Results::broken).toList(),
        blast.certain(),
        blast.possible(),
        notices(blast.warnings()));
  }

  static BlastDamage damage(Blast.OfShot damage) {
    return new DamageResult(
        damage.blocks().stream().map(Results::broken).toList(),
        damage.certain(),
        damage.possible(),
        notices(damage.shot().warnings()));
  }

  static Notice notice(Diagnostic diagnostic) {
    return new Notice(diagnostic.code(), diagnostic.message(), Map.copyOf(diagnostic.args()));
  }

  static List<Notice> notices(List<Diagnostic> diagnostics) {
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
    Scatter scatter = Objects.requireNonNullElse(solution.scatter(), NOT_MEASURED);
    Map<String, List<Integer>> switches = new HashMap<>();
    solution
        .controls()
        .forEach(
            (dial, control) -> {
              if (control.switches() != null) {
                switches.put(dial, List.copyOf(control.switches()));
              }
            });
    Aim.PositionIn converted = solution.positionIn();
    return new SolutionResult(
        Collections.unmodifiableMap(solution.settings()),
        new DialValues(solution.settings()),
        Map.copyOf(switches),
        solution.tnt(),
        solution.tick(),
        point(solution.position()),
        point(converted == null ? solution.position() : converted.position()),
        solution.miss(),
        scatter.hitChance(),
        scatter.radius95(),
        solution.selfDamage(),
        Optional.ofNullable(solution.payloads())
            .map(count -> new Solutions.Payloads(count.within(), count.of())),
        optional(solution.stack()),
        optional(solution.broken()),
        solution.breaches());
  }

  private static OptionalInt optional(@Nullable Integer number) {
    return number == null ? OptionalInt.empty() : OptionalInt.of(number);
  }

  private static Shot.SandStack stack(Prediction.SandStack stack) {
    return new Shot.SandStack(new BlockPoint(stack.x(), stack.bottom(), stack.z()), stack.height());
  }

  private static SettingTable.Row row(RangeTable.Row row) {
    return new RowResult(
        new DialValues(row.settings()),
        point(row.position()),
        row.range(),
        row.yaw(),
        row.tnt(),
        row.selfDamage());
  }

  private static BlastDamage.Broken broken(BrokenBlock block) {
    return new BrokenResult(point(block.cell()), block.block(), block.certain(), block.body());
  }
}
