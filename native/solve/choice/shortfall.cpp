#include "solve/choice/shortfall.hpp"

#include "base/text.hpp"
#include "solve/reason.hpp"

namespace tntaim {
namespace {

Diagnostic no_stack(const Target& target, const Candidate& best) {
  const NearestStack& sand = best.effect.sand;
  if (sand.height == 0) {
    return diagnostic("sand_never_lands",
                      "No setting gets any sand to land: it breaks, or finds no floor. Check the "
                      "blocks under the target, and that there is sand to fire.");
  }
  const Cell column = cell_at({target.point.x, 0, target.point.z});
  return diagnostic(
      "no_stack",
      "No setting stacks sand at x {x}, z {z}. The nearest stack is {height} high, at x {stack_x}, "
      "z {stack_z}, {distance} blocks away. Aim there, or move the cannon that far: sand stacks in "
      "front of the wall that stops it.",
      {{"x", std::to_string(column.x)},
       {"z", std::to_string(column.z)},
       {"height", std::to_string(sand.height)},
       {"stack_x", std::to_string(sand.x)},
       {"stack_z", std::to_string(sand.z)},
       {"distance", rounded_text(std::sqrt(static_cast<double>(sand.square_distance)), 0)}});
}

Diagnostic no_breach(SolveContext& solving, const Target& target, const Candidate& best) {
  const Cell cell = cell_at(target.point);
  Level& level = solving.context().level;
  level.restore(nullptr);
  return diagnostic(
      "no_breach",
      "No setting is certain to break the {block} at {cell}. The best breaks {broken} blocks "
      "around it, and ends {miss} blocks off. Aim nearer to where it ends. A blast in water breaks "
      "nothing, and a strong block breaks only by chance.",
      {{"block", std::string(level.at(cell).name())},
       {"cell", cell_text(cell)},
       {"broken", std::to_string(best.effect.broken)},
       {"miss", rounded_text(best.miss, 2)}});
}

Diagnostic without_filters(SolveContext& solving, Search& search, const Ranking& ranking,
                           const SolveOptions& options, const Candidate* best) {
  if (best == nullptr || ranking.goal == Goal::hit) {
    return why_unreachable(solving, search, options, best);
  }
  if (!options.allow_damage && ranking.succeeds(search.best(1, true).front())) {
    return diagnostic("self_damage",
                      "Only settings that may break the cannon reach the target; the nearest safe "
                      "one is {miss} blocks off. Strengthen the cannon, or allow damage.",
                      {{"miss", rounded_text(best->miss, 2)}});
  }
  return ranking.goal == Goal::stack ? no_stack(ranking.aim, *best)
                                     : no_breach(solving, ranking.aim, *best);
}

Diagnostic filtered_out(const Candidate& example) {
  return diagnostic(
      "filtered_out",
      "Only settings outside your limits reach the target, such as one with {tnt} TNT that "
      "arrives in tick {tick} at height {y}. Loosen the limits to let it in.",
      {{"tnt", std::to_string(example.tnt)},
       {"tick", std::to_string(example.outcome.tick)},
       {"y", rounded_text(example.outcome.position.y, 2)}});
}

}  // namespace

Diagnostic why_not(SolveContext& solving, Search& search, const Ranking& ranking,
                   const SolveOptions& options, const Candidate* best,
                   const MakeSearch& make_search) {
  const AimPoint& aim = ranking.aim;
  if (ranking.goal == Goal::hit && !aim.any_height && aim.point.y < aim.bottom) {
    return diagnostic(
        "target_below_world",
        "The target's height, {y}, is under the bottom of the world at {bottom}, "
        "where nothing is a hit. Aim higher.",
        {{"y", rounded_text(aim.point.y, 2)}, {"bottom", rounded_text(aim.bottom, 0)}});
  }
  // The dials' bounds stay, as they may be all that keeps the search small.
  Ranking looser = ranking;
  looser.prefer = Preference::tnt;
  Filters any_tnt = ranking.filters;
  any_tnt.max_tnt.reset();
  for (const Filters& filters : {any_tnt, Filters{ranking.filters.dials}}) {
    if (filters == looser.filters) {
      continue;
    }
    looser.filters = filters;
    const std::unique_ptr<Search> wider = make_search(looser);
    const std::vector<Candidate> found = wider->best(1, options.allow_damage);
    if (!found.empty() && looser.succeeds(found.front())) {
      return filtered_out(found.front());
    }
    if (best == nullptr && !found.empty()) {
      return without_filters(solving, *wider, looser, options, found.data());
    }
  }
  return without_filters(solving, search, ranking, options, best);
}

}  // namespace tntaim
