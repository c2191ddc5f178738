/// The outcomes of a list of settings, with as much work shared as their kind allows.
#pragma once

#include "solve/shared_runs/family.hpp"

namespace tntaim {

class Volley {
 public:
  using SettingAt = std::function<void(std::size_t index, Setting&)>;

  Volley(Workshop& shop, std::size_t count, SettingAt setting_at);

  /// Without kicks.
  [[nodiscard]] std::vector<Outcome> fire(const Aim& aim) const;
  /// For each setting, the outcome of each of that seed's shots.
  [[nodiscard]] std::vector<std::vector<Outcome>> fire_shots(const Aim& aim, std::uint64_t seed,
                                                             int shots) const;

 private:
  void sort_into_families();
  void simulate(Stage& stage, const Firing& firing, std::span<const std::uint32_t> indices) const;
  void fire_on(Stage& stage, const Firing& firing, std::span<const Family> families) const;

  Workshop& shop_;
  std::size_t count_;
  SettingAt setting_at_;
  FlightControl flight_control_;
  std::vector<Family> families_;
  /// Those that are run from tick 0.
  std::vector<std::uint32_t> unshared_;
};

}  // namespace tntaim
