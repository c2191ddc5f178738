#include "solve/banks/branch_and_bound.hpp"

#include <set>

#include "solve/banks/push_sum.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {

BranchAndBound::BranchAndBound(SolveContext& solving, const Ranking& ranking, const Banks& banks,
                               Shortlist& shortlist, double most_runs)
    : solving_(solving),
      ranking_(ranking),
      banks_(banks),
      shortlist_(shortlist),
      most_runs_(most_runs + (2.0 * static_cast<double>(shortlist.wanted()))),
      has_cost_(ranking.cost(0, 0, 0) != Ranking::no_cost) {
  const Aim aim = ranking.aim;
  starts_.reserve(banks.cases.size());
  for (std::uint32_t index = 0; index < banks.cases.size(); ++index) {
    const BankCase& bank_case = banks.cases[index];
    const Outcome assured = PayloadRun{bank_case.payload, aim, solving.run_limits.ticks}.outcome(
        solving.cannon.setup.rules, bank_case.state);
    starts_.push_back({shortlist.whole_region(index), assured, miss_of(ranking.aim, assured)});
  }
}

Rank BranchAndBound::rank_of(const Region& region, double miss) const {
  const BankCase& bank_case = banks_.cases[region.bank_case];
  const std::int64_t tnt = bank_case.tnt(region.least);
  return {ranking_.cost(miss, tnt, bank_case.state.tick + region.first_tick), miss, tnt};
}

double BranchAndBound::radius_for(const Region& region, double radius) const {
  const std::int64_t cost = has_cost_ ? rank_of(region, 0).cost : Ranking::no_cost;
  return std::min({radius, shortlist_.radius_at(cost), starts_[region.bank_case].assured_miss});
}

/// Drops the counts that need more TNT than the filters allow.
bool BranchAndBound::keep_affordable(Region& region) const {
  if (!ranking_.filters.max_tnt) {
    return true;
  }
  const BankCase& bank_case = banks_.cases[region.bank_case];
  const std::int64_t spare = *ranking_.filters.max_tnt - bank_case.tnt(region.least);
  for (std::size_t bank = 0; bank < banks_.count && spare >= 0; ++bank) {
    const std::int64_t groups =
        std::ranges::count(bank_case.pinned_pushes, std::optional(bank), &PinnedPush::bank);
    if (groups * (region.most[bank] - region.least[bank]) > spare) {
      const std::int64_t most = region.least[bank] + (spare / groups);
      region.most[bank] = offered_up_to(*banks_.dials[bank], static_cast<double>(most));
    }
  }
  return spare >= 0;
}

bool BranchAndBound::search(Screens& screens) {
  constexpr double widest_radius = 1e9;
  effort_left_ = most_runs_;
  // A small radius lets the screens shrink regions instead of halving them.
  const bool is_dense = std::ranges::any_of(
      screens.all, [](const Screens::One& one) { return one.screen->has_spare_banks(); });
  double radius = std::max(is_dense ? 1.0 / 64 : 1, has_cost_ ? ranking_.tolerance : 0);
  double likely = 0;
  while (true) {
    if (screens.widen && !screens.widen(std::min(radius, shortlist_.radius()))) {
      return false;
    }
    search_within(screens, radius, likely);
    shortlist_.catch_up();
    if (has_given_up() || shortlist_.radius() <= radius || radius >= widest_radius) {
      return !has_given_up();
    }
    // The settings within a radius mostly grow in number as its square.
    const std::size_t found = shortlist_.size();
    const bool can_guess = found > 0 && found < shortlist_.wanted();
    const double needed = radius * std::sqrt(static_cast<double>(shortlist_.wanted()) /
                                             static_cast<double>(std::max<std::size_t>(1, found)));
    radius = can_guess ? std::clamp(needed * 1.05, radius * 1.25, radius * 6) : radius * 4;
    constexpr std::size_t enough_to_guess = 16;
    likely = can_guess && found >= enough_to_guess ? needed * 0.98 : 0;
  }
}

void BranchAndBound::search_within(const Screens& screens, double radius, double likely) {
  Frontier open(likely);
  const auto offer = [&](Region region) {
    const Screen& screen = *screens.all[region.screen].screen;
    if (!keep_affordable(region) || !screen.narrow(region, radius_for(region, radius)) ||
        !keep_affordable(region)) {
      return;
    }
    const Rank rank = rank_of(region, region.bound);
    if (!shortlist_.may_take(rank)) {
      return;
    }
    // With very many that may hit, only their runs shrink the radius.
    if (region.least == region.most && region.first_tick == region.last_tick &&
        screen.has_spare_banks()) {
      run({region.bank_case, region.least});
    } else {
      open.push({rank, region});
    }
  };
  for (std::uint32_t index = 0; index < starts_.size(); ++index) {
    run_cheapest(index, radius);
  }
  for (std::uint32_t index = 0; index < screens.all.size(); ++index) {
    std::optional<Region> whole = starts_[screens.all[index].bank_case].whole;
    if (whole && whole->first_tick <= whole->last_tick) {
      whole->screen = index;
      offer(*whole);
    }
  }
  std::vector<Region> parts;
  for (std::size_t turn = 1; std::optional<Region> region = open.pop(shortlist_); ++turn) {
    if (turn % 128 == 0) {
      solving_.control.check();
    }
    const Choice lowest{region->bank_case, region->least};
    if (region->least == region->most && shortlist_.has_tried(lowest)) {
      continue;
    }
    parts.clear();
    if (screens.all[region->screen].screen->divide(*region, radius_for(*region, radius), parts)) {
      std::ranges::for_each(parts, offer);
    } else {
      run(lowest);
    }
    constexpr double effort_of_split = 0.125;
    effort_left_ -= effort_of_split;
    if (most_runs_ != never && open.size() > shortlist_.wanted() + limits::simulated_settings) {
      effort_left_ = -1;
    }
    if (has_given_up()) {
      return;
    }
  }
}

/// Of the settings that tie at the assured miss, only those with the least TNT can be wanted.
void BranchAndBound::run_cheapest(std::uint32_t bank_case, double radius) {
  Start& start = starts_[bank_case];
  if (!start.whole || start.assured_miss > radius || !ranking_.admits_outcome(start.assured) ||
      std::exchange(start.cheapest_were_run, true)) {
    return;
  }
  const BankCase& own = banks_.cases[bank_case];
  std::set<std::pair<std::int64_t, BankCounts>> next{
      {own.tnt(start.whole->least), start.whole->least}};
  while (!next.empty() && !has_given_up()) {
    const auto [tnt, counts] = next.extract(next.begin()).value();
    const std::int64_t cost = ranking_.cost(start.assured_miss, tnt, start.assured.tick);
    if (!ranking_.admits_tnt(tnt) || !shortlist_.may_take({cost, start.assured_miss, tnt})) {
      return;
    }
    run({bank_case, counts});
    for (std::size_t bank = 0; bank < banks_.count; ++bank) {
      if (counts[bank] < start.whole->most[bank]) {
        BankCounts more = counts;
        more[bank] = offered_from(*banks_.dials[bank], counts[bank] + 1);
        next.emplace(own.tnt(more), more);
      }
    }
  }
}

void BranchAndBound::run(const Choice& choice) {
  effort_left_ -= 1;
  shortlist_.run(choice);
}

}  // namespace tntaim
