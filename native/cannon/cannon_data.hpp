#pragma once

#include <vector>

#include "physics/run_context.hpp"
#include "sim/launch.hpp"
#include "tntaim/cannon.hpp"
#include "tntaim/control.hpp"

namespace tntaim {

/// Where a group's count or tick comes from: the end of its chain of `follows`.
struct Source {
  /// The group whose own number it is.
  std::size_t group = 0;
  /// That group's dial, if it is one.
  std::optional<std::size_t> dial{};
  int offset = 0;
};

struct GroupPlan {
  Source count;
  Source tick;
  Landing landing{};
};

struct Cannon::Data {
  Scene scene;
  RunSetup setup;
  std::vector<Dial> dials{};
  std::vector<GroupPlan> plans{};
  /// For each mode, the group that each of its changes is for.
  std::vector<std::vector<std::size_t>> changed_groups{};
  std::vector<Diagnostic> warnings{};
  /// Of a machine.
  std::optional<Wiring> wiring{};

  /// One for each group, in the scene's order. The setting must be one that the dials offer.
  void resolve(const Setting& setting, std::vector<Spawn>& spawns) const;
  [[nodiscard]] Launch launch(const Setting& setting) const;
  /// Where the payload starts. `spawns` are as `resolve` gives them.
  [[nodiscard]] Vec3 muzzle(std::span<const Spawn> spawns) const;
  /// That of the groups, and of a machine what it lights within these ticks.
  [[nodiscard]] std::int64_t tnt_used(const Setting& setting, std::span<const Spawn> spawns,
                                      int ticks, const Control& control) const;
  /// Throws `InputError` unless the dials offer it.
  void require_offered(const Setting& setting) const;
  /// The cannon's warnings, and those of this setting.
  [[nodiscard]] std::vector<Diagnostic> warnings_for(const Setting& setting) const;
};

/// Checks each number of the scene on its own. Throws `InputError`.
void check_scene(const Scene& scene);

/// Fills in `dials`, `plans` and `changed_groups`, and checks that every setting can be run.
void plan_dials(Cannon::Data& data);

std::int64_t tnt_in(std::span<const Spawn> spawns);

/// For what works on groups alone. Throws `InputError` for a machine.
void require_no_machine(const Cannon& cannon);

/// Throws `InputError` past `limits::ticks`.
void require_ticks(int ticks);

}  // namespace tntaim
