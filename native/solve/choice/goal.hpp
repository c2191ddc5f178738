/// The goals `stack` and `breach`, which are judged by what a whole shot does.
#pragma once

#include "solve/choice/shot_record.hpp"
#include "solve/search.hpp"

namespace tntaim {

/// The goal that was asked for, or else the usual one. Throws `InputError` if the cannon has no
/// means to reach it.
Goal goal_of(SolveContext& solving, const SolveOptions& options);

/// What a record must tell for a first judgement by that goal.
constexpr Detail detail_for(Goal goal) {
  if (goal == Goal::hit) {
    return Detail::ends;
  }
  return goal == Goal::stack ? Detail::stacks : Detail::weakest_blasts;
}

/// `ranking` must outlive the search. Throws `InputError` if there are too many settings.
std::unique_ptr<Search> search_goal(SolveContext& solving, const Ranking& ranking,
                                    ShotRecords& records);

}  // namespace tntaim
