/// The outcomes of a list of settings, with as much work shared as their kind allows.
#pragma once

#include "solve/shared_runs/shared_run.hpp"

namespace tntaim {

class SettingRunner {
 public:
  using SettingAt = std::function<void(std::size_t index, Setting&)>;

  /// Called on any thread, as outcomes without kicks become known.
  using OnOutcome = std::function<void(RunContext&, std::size_t index, const Outcome&)>;

  SettingRunner(SolveContext& solving, std::size_t count, SettingAt setting_at,
                OnOutcome on_outcome = {});

  /// Without kicks.
  [[nodiscard]] std::vector<Outcome> fire(const Aim& aim) const;
  /// For each setting, the outcome of each of that seed's shots.
  [[nodiscard]] std::vector<std::vector<Outcome>> fire_shots(const Aim& aim, std::uint64_t seed,
                                                             int shots, int first_shot = 0) const;

 private:
  /// Each shared run holds a copy of the groups, and that memory must stay bounded.
  static constexpr std::size_t most_spawns_kept = 1U << 17U;

  void sort_into_shared_runs();
  void record_scripts();
  bool sort_by_gates();
  void sort_machine_into_shared_runs();
  void simulate(RunContext& context, const SharedRunner& runner,
                std::span<const std::uint32_t> indices) const;
  void tell(RunContext& context, const SharedRunner& runner, const SharedRun& shared_run) const;
  void fire_on(RunContext& context, const SharedRunner& runner,
               std::span<const SharedRun> shared_runs) const;

  SolveContext& solving_;
  std::size_t count_;
  SettingAt setting_at_;
  OnOutcome on_outcome_;
  FreeFlight free_flight_;
  std::vector<SharedRun> shared_runs_;
  /// Those that are run from tick 0.
  std::vector<std::uint32_t> unshared_;
};

}  // namespace tntaim
