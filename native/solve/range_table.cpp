#include <numbers>

#include "solve/grid.hpp"
#include "solve/shared_runs/setting_runner.hpp"

namespace tntaim {
namespace {

void require_offered(const Cannon& cannon, std::span<const std::optional<int>> held) {
  Setting setting = cannon.default_setting();
  if (!held.empty()) {
    setting.resize(held.size());
  }
  for (std::size_t i = 0; i < held.size(); ++i) {
    setting[i] = held[i].value_or(setting[i]);
  }
  cannon.data().require_offered(setting);
}

TableRow row_of(const SolveContext& solving, RunContext& context, Setting setting,
                const Outcome& outcome) {
  std::vector<Spawn> spawns;
  solving.cannon.resolve(setting, spawns);
  const Vec3 way = offset_from({solving.cannon.muzzle(spawns), true}, outcome.position);
  const bool damage = solving.may_damage_itself(context, setting, outcome);
  const std::int64_t tnt = solving.tnt_used(context, setting, spawns);
  return {.setting = std::move(setting),
          .end = outcome.end(),
          .range = std::sqrt(dot(way, way)),
          .yaw = std::atan2(0 - way.x, way.z) * 180 / std::numbers::pi,
          .tnt = tnt,
          .self_damage = damage};
}

/// The first warning of each kind, from rows spread over the table and the one that goes furthest.
std::vector<Diagnostic> sample_warnings(SolveContext& solving, std::span<const TableRow> rows) {
  constexpr std::size_t most_samples = 256;
  std::vector<Diagnostic> warnings;
  const auto sample = [&](const TableRow& row) {
    for (Diagnostic& warning : solving.warnings_of(row.setting, row.end)) {
      if (std::ranges::find(warnings, warning.code, &Diagnostic::code) == warnings.end()) {
        warnings.push_back(std::move(warning));
      }
    }
  };
  sample(*std::ranges::max_element(rows, {}, &TableRow::range));
  const std::size_t samples = std::min(rows.size(), most_samples);
  for (std::size_t i = 0; i < samples; ++i) {
    sample(rows[i * rows.size() / samples]);
  }
  return warnings;
}

}  // namespace

RangeTable range_table(const Cannon& cannon, const TableOptions& options, const Control& control) {
  require_offered(cannon, options.held);
  SolveContext solving(cannon, {options.ticks, options.intact}, control);
  const Grid grid(cannon.dials(), options.held);
  solving.work_toward(0.5F);
  const std::vector<Outcome> outcomes =
      SettingRunner(solving, grid.size(), [&](std::size_t index, Setting& setting) {
        grid.get(index, setting);
      }).fire(std::nullopt);

  RangeTable table{.rows = std::vector<TableRow>(outcomes.size()),
                   .modified = cannon.rules().modified};
  solving.work_toward(1);
  solving.for_each(outcomes.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
      table.rows[index] = row_of(solving, context, grid.at(index), outcomes[index]);
    }
  });
  table.warnings = sample_warnings(solving, table.rows);
  table.missing = solving.missing();
  return table;
}

}  // namespace tntaim
