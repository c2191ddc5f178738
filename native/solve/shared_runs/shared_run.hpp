/// Settings that differ only in how many charges they have and when their one payload comes.
#pragma once

#include "solve/shared_runs/charge_record.hpp"
#include "solve/shared_runs/free_flight.hpp"

namespace tntaim {

struct SharedRun {
  struct Member {
    /// Its place in the caller's list.
    std::uint32_t index = 0;
    int charges = 0;
  };
  /// The members whose payload enters in the same tick.
  struct Launch {
    Spawn payload;
    std::vector<Member> members{};
  };

  /// Of a machine whose dials are gates. It has one launch, and the payload enters last.
  struct Gating {
    /// For each of the non-payloads.
    std::span<const GateSet> needed;
    /// For each member, in ascending order.
    std::vector<GateSet> open{};
  };

  /// All but the payload, in entering order, with the most charges of any member.
  std::vector<Spawn> non_payloads{};
  /// The group whose count differs between members.
  std::optional<int> charges{};
  /// Latest first.
  std::vector<Launch> launches{};
  std::optional<Gating> gating{};
};

/// One firing of some shared runs, with or without kicks.
struct SharedRunner {
  SolveContext& solving;
  const FreeFlight& free_flight;
  const Aim& aim;
  std::optional<Draws> draws;
  /// By the members' indices.
  std::span<Outcome> outcomes;

  /// Adds the members whose work cannot be shared to `left`. With `spread_out` it uses the
  /// workshop's threads, so it must not be called from one of them.
  void fire(RunContext& context, const SharedRun& shared_run, bool spread_out,
            std::vector<std::uint32_t>& left) const;
};

}  // namespace tntaim
