/// What would bring a target into reach. Each remedy is run before it is named.
#pragma once

#include <span>

#include "solve/ranking.hpp"
#include "solve/solve_context.hpp"

namespace tntaim {

/// A sentence, and the arguments that go with it.
struct Remedy {
  std::string text;
  Args args;
};

/// Where a setting ends.
struct KnownShot {
  std::size_t index = 0;
  Vec3 end;
};

struct KnownShots {
  std::vector<KnownShot> shots;
  std::function<Setting(std::size_t index)> setting_of;
};

/// Whether it ends in the world, and the filters keep it.
bool is_admitted(SolveContext& solving, const SolveOptions& options, const Setting& setting,
                 const Outcome& outcome);

/// For trial shots, which must not ask for a real map's columns: in its place is level ground. The
/// cannon must be one of groups.
Cannon off_the_map(const Cannon::Data& cannon, const Target& target);

/// "move" if it holds where the cannon stands; "move_on_level" if only on open, level ground.
std::optional<Remedy> remedy_by_moving(SolveContext& solving, const SolveOptions& options,
                                       const KnownShots& known);

/// For a cannon of groups, whose counts are only limited by their dials.
std::optional<Remedy> remedy_by_charges(SolveContext& solving, const SolveOptions& options,
                                        const Candidate& best);

}  // namespace tntaim
