#include "solve/scatter.hpp"

#include "physics/blast/blast.hpp"
#include "solve/checks.hpp"
#include "solve/shared_runs/setting_runner.hpp"

namespace tntaim {

Scatter scatter_of(std::span<const Outcome> shots, const AimPoint& centre, double radius) {
  std::vector<double> misses(shots.size());
  std::ranges::transform(shots, misses.begin(),
                         [&](const Outcome& shot) { return miss_of(centre, shot); });
  const auto holding = [&](std::ptrdiff_t percent) {
    const auto last = misses.begin() + ((((std::ssize(misses) * percent) + 99) / 100) - 1);
    std::ranges::nth_element(misses, last);
    return *last;
  };
  const auto hits = std::ranges::count_if(misses, [&](double miss) { return miss <= radius; });
  return {static_cast<double>(hits) / static_cast<double>(misses.size()), holding(50), holding(95)};
}

void warn_of_short_shots(SolveContext& solving, const Setting& setting,
                         std::span<const Outcome> shots, std::vector<Diagnostic>& warnings) {
  constexpr std::size_t most_tried = 32;
  RunContext& context = solving.context();
  const CellRange& body = context.setup.body;
  if (is_empty(body)) {
    return;
  }
  std::vector<Spawn> spawns;
  solving.cannon.resolve(setting, spawns);
  const float power = payload_power(spawns);
  std::vector<Blast> near;
  for (const Outcome& shot : shots) {
    const Blast blast = blast_of(context.rules, shot.position, power);
    if (shot.event == Event::explode && blast_reach(blast).overlaps(body)) {
      near.push_back(blast);
    }
  }
  const Target muzzle{solving.cannon.muzzle(spawns)};
  std::ranges::stable_sort(near, {},
                           [&](const Blast& blast) { return distance_from(muzzle, blast.centre); });
  near.resize(std::min(near.size(), most_tried));
  context.level.restore(nullptr);
  const auto breaks_body = [&](const Blast& blast) {
    return std::ranges::any_of(blasted_blocks(context, blast), [&](const BlastedBlock& block) {
      return body.contains(block.cell);
    });
  };
  if (std::ranges::any_of(near, breaks_body)) {
    warnings.push_back(diagnostic("short_shots",
                                  "With an unlucky kick the shot falls so short that it may break "
                                  "the cannon. Shield its wiring, or choose another setting."));
  }
}

Spread spread(const Cannon& cannon, const Setting& setting, const SpreadOptions& options,
              const Control& control) {
  cannon.data().require_offered(setting);
  require_option("number of shots", options.shots, 1, limits::shots);
  require_distance("radius", options.radius);
  require_target(options.target.value_or(Target{}));
  SolveContext solving(cannon, {options.ticks, options.intact, options.exhaustive}, control);
  const Aim aim = options.target ? Aim(solving.aim_at(*options.target)) : std::nullopt;
  Spread result{.nominal = solving.simulate(solving.context(), setting, aim).end(),
                .modified = cannon.rules().modified};
  result.centre = options.target.value_or(Target{result.nominal.position});
  // Without a target nothing is to be hit, so the scatter counts wherever it lies.
  const AimPoint centre = aim.value_or(AimPoint(result.centre, -never));

  solving.work_toward(1);
  const SettingRunner runner(solving, 1, [&](std::size_t, Setting& same) { same = setting; });
  const std::vector<Outcome> shots =
      std::move(runner.fire_shots(centre, options.seed, options.shots).front());
  result.scatter = scatter_of(shots, centre, options.radius);
  result.ends.resize(shots.size());
  std::ranges::transform(shots, result.ends.begin(), &Outcome::end);
  result.warnings = solving.warnings_of(setting, result.nominal);
  solving.warn_if_below_world(result.centre, result.nominal, result.warnings);
  warn_of_short_shots(solving, setting, shots, result.warnings);
  result.missing = solving.missing();
  return result;
}

}  // namespace tntaim
