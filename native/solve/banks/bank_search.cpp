// Branch and bound over counts and ticks, nearest bound first. Whatever the screen cannot rule out
// is run push by push, and only those results are ranked.
#include <set>
#include <unordered_set>

#include "base/arithmetic.hpp"
#include "cannon/dial.hpp"
#include "solve/banks/frontier.hpp"
#include "solve/grid.hpp"
#include "solve/search.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

struct Choice {
  std::uint32_t bank_case = 0;
  BankCounts counts{};
  friend bool operator==(const Choice&, const Choice&) = default;
};

struct ChoiceHash {
  std::size_t operator()(const Choice& choice) const noexcept {
    const auto pair = [&](std::size_t first) {
      return (std::int64_t{choice.counts[first]} << 32U) + choice.counts[first + 1];
    };
    return mix_int(mix_int(choice.bank_case, pair(0)), pair(2));
  }
};

/// One search for the best `count`, among all settings or only those that spare the body.
class BranchAndBound {
 public:
  BranchAndBound(SolveContext& solving, const Banks& banks, std::span<const Screen> screens,
                 const Ranking& ranking, std::size_t count, bool spare_body)
      : solving_(solving),
        banks_(banks),
        screens_(screens),
        ranking_(ranking),
        aim_(ranking.aim),
        count_(count) {
    tried_.reserve(count + (count / 4));
    best_.reserve(count + 1);
    for (std::uint32_t index = 0; index < banks.cases.size(); ++index) {
      assured_.push_back(assured_miss(banks.cases[index]));
      if (const std::optional<Region> whole = whole_region(index, spare_body)) {
        wholes_.push_back(*whole);
      }
    }
  }

  std::vector<Candidate> run() {
    // Whole ticks first: they are few, and what they achieve rules out most of the hits.
    search();
    if (std::ranges::any_of(screens_, &Screen::can_hit)) {
      hits_ = true;
      search();
    }
    std::ranges::sort(best_, std::cref(ranking_));
    return std::move(best_);
  }

  /// The screen ruled out too little, and some settings were never looked at.
  [[nodiscard]] bool was_cut_short() const { return cut_short_; }

 private:
  [[nodiscard]] const Dial& dial_of(std::size_t bank) const {
    return solving_.cannon.dials[banks_.dials[bank]];
  }
  [[nodiscard]] PayloadRun run_of(const BankCase& bank_case) const {
    return {bank_case.payload, aim_, solving_.run_limits.ticks};
  }
  [[nodiscard]] double worst_kept() const {
    return best_.size() < count_ ? never : best_.front().miss;
  }

  /// What the payload achieves before the pushes, which no setting of that case falls short of.
  [[nodiscard]] double assured_miss(const BankCase& bank_case) const {
    return miss_of(*aim_, run_of(bank_case).outcome(solving_.cannon.setup.rules, bank_case.state));
  }

  [[nodiscard]] std::optional<Region> whole_region(std::uint32_t index, bool spare_body) const {
    const BankCase& bank_case = banks_.cases[index];
    Region whole{.screen = index};
    whole.last_tick =
        bank_case.state.over
            ? 0
            : run_of(bank_case).last_tick(solving_.cannon.setup.rules) - bank_case.state.tick;
    whole.first_tick = 1;
    if (bank_case.payload.kind == EntityKind::tnt) {
      whole.first_tick = std::max(
          1, bank_case.payload.burst_tick(solving_.cannon.setup.rules) - bank_case.state.tick);
    }
    for (std::size_t bank = 0; bank < banks_.dials.size(); ++bank) {
      const auto any_push = [&](const auto& test) {
        return std::ranges::any_of(bank_case.pinned_pushes, [&](const PinnedPush& pinned) {
          return pinned.bank == bank && test(pinned);
        });
      };
      int values = dial_of(bank).size();
      if (spare_body && any_push([](const PinnedPush& pinned) { return pinned.breaks_body; })) {
        values = 1;
      } else if (!any_push([](const PinnedPush& pinned) {
                   return pinned.push.value_or(Vec3{}) != Vec3{};
                 })) {
        // More of a bank that does not push only ranks lower.
        values = static_cast<int>(std::min(static_cast<std::size_t>(values), count_));
      }
      whole.least[bank] = dial_of(bank).value(0);
      whole.most[bank] = dial_of(bank).value(values - 1);
    }
    return spare_body && bank_case.breaks_body(whole.least) ? std::nullopt : std::optional(whole);
  }

  /// There is no limit where every setting could be simulated.
  [[nodiscard]] double runs_allowed() const {
    constexpr double among_blocks = 25'000;
    if (Grid(solving_.cannon.dials).can_be_simulated()) {
      return never;
    }
    return (2.0 * static_cast<double>(count_)) +
           (solving_.context().level.is_void() ? limits::simulated_settings : among_blocks);
  }

  void search() {
    // A small radius lets the screen shrink regions instead of halving them.
    constexpr double widest_radius = 1e9;
    effort_left_ = runs_allowed();
    double radius = 1;
    double likely = 0;
    while (!search_within(radius, likely) && radius < widest_radius) {
      // The settings within a radius mostly grow in number as its square.
      const double needed =
          radius * std::sqrt(static_cast<double>(count_) /
                             static_cast<double>(std::max<std::size_t>(1, best_.size())));
      radius = best_.empty() || best_.size() == count_
                   ? radius * 4
                   : std::clamp(needed * 1.05, radius * 1.25, radius * 6);
      constexpr std::size_t enough_to_guess = 16;
      likely = best_.size() >= enough_to_guess && best_.size() < count_ ? needed * 0.98 : 0;
    }
  }

  /// Tells whether the search is over.
  bool search_within(double radius, double likely) {
    Frontier open(likely);
    const auto offer = [&](Region& region) {
      if (screens_[region.screen].narrow(
              region, std::min({radius, worst_kept(), assured_[region.screen]}), hits_)) {
        open.push(region);
      }
    };
    for (Region whole : wholes_) {
      if (assured_[whole.screen] <= std::min(radius, worst_kept()) &&
          filled_.insert(whole.screen).second) {
        confirm_cheapest(whole);
      }
      if (whole.first_tick <= whole.last_tick) {
        offer(whole);
      }
    }
    for (std::size_t turn = 0; std::optional<Region> region = open.pop_within(worst_kept());
         ++turn) {
      if (turn % 256 == 0) {
        solving_.control.check();
      }
      const Choice lowest{region->screen, region->least};
      if (region->least == region->most && region->first_tick < region->last_tick &&
          tried_.contains(lowest)) {
        continue;
      }
      if (std::optional<Region> upper = screens_[region->screen].split(*region)) {
        offer(*region);
        offer(*upper);
      } else {
        confirm(lowest);
      }
      constexpr double effort_of_split = 0.125;
      effort_left_ -= effort_of_split;
      if (effort_left_ < 0 ||
          (effort_left_ != never && open.size() > count_ + limits::simulated_settings)) {
        cut_short_ = true;
        return true;
      }
    }
    return worst_kept() <= radius;
  }

  /// Of the settings that tie at the assured miss, only those with the least TNT can be wanted.
  void confirm_cheapest(const Region& whole) {
    const BankCase& bank_case = banks_.cases[whole.screen];
    std::set<std::pair<std::int64_t, BankCounts>> next{{bank_case.tnt(whole.least), whole.least}};
    for (std::size_t taken = 0; taken < count_ && !next.empty(); ++taken) {
      const BankCounts counts = next.extract(next.begin()).value().second;
      confirm({whole.screen, counts});
      for (std::size_t bank = 0; bank < banks_.dials.size(); ++bank) {
        if (counts[bank] < whole.most[bank]) {
          BankCounts more = counts;
          more[bank] = dial_of(bank).value(index_from(dial_of(bank), counts[bank] + 1));
          next.emplace(bank_case.tnt(more), more);
        }
      }
    }
  }

  void confirm(const Choice& choice) {
    if (!tried_.insert(choice).second) {
      return;
    }
    effort_left_ -= 1;
    if (tried_.size() % 16 == 0) {
      solving_.control.check();
    }
    const BankCase& bank_case = banks_.cases[choice.bank_case];
    const PayloadRun payload_run = run_of(bank_case);
    PayloadState state = bank_case.state;
    for (const PinnedPush& pinned : bank_case.pinned_pushes) {
      if (pinned.push) {
        state.motion.velocity =
            add_repeatedly(state.motion.velocity, *pinned.push, pinned.count(choice.counts));
      }
    }
    payload_run.finish(solving_.context(), state);
    const Outcome outcome = payload_run.outcome(solving_.cannon.setup.rules, state);
    const double miss = miss_of(*aim_, outcome);
    if (miss == never || miss > worst_kept()) {
      return;
    }
    Candidate candidate{bank_case.setting, outcome, miss, bank_case.tnt(choice.counts),
                        bank_case.breaks_body(choice.counts)};
    for (std::size_t bank = 0; bank < banks_.dials.size(); ++bank) {
      candidate.setting[banks_.dials[bank]] = choice.counts[bank];
    }
    best_.push_back(std::move(candidate));
    if (best_.size() == count_) {
      std::ranges::make_heap(best_, std::cref(ranking_));
    } else if (best_.size() > count_) {
      std::ranges::push_heap(best_, std::cref(ranking_));
      std::ranges::pop_heap(best_, std::cref(ranking_));
      best_.pop_back();
    }
  }

  SolveContext& solving_;
  const Banks& banks_;
  std::span<const Screen> screens_;
  const Ranking& ranking_;
  Aim aim_;
  std::size_t count_;
  bool hits_ = false;
  /// In runs.
  double effort_left_ = 0;
  bool cut_short_ = false;
  std::vector<Region> wholes_;
  /// By case.
  std::vector<double> assured_;
  std::set<std::uint32_t> filled_;
  std::unordered_set<Choice, ChoiceHash> tried_;
  /// Once full, a heap with the worst on top.
  std::vector<Candidate> best_;
};

class BankSearch final : public Search {
 public:
  BankSearch(SolveContext& solving, const Ranking& ranking, Banks banks)
      : solving_(solving),
        ranking_(ranking),
        aim_(ranking.aim),
        banks_(std::move(banks)),
        forms_(solving.cannon.setup.rules, banks_.cases.front().payload.kind) {
    screens_.reserve(banks_.cases.size());
    for (const BankCase& bank_case : banks_.cases) {
      screens_.emplace_back(solving, banks_, bank_case, forms_, ranking.aim);
    }
  }

  std::vector<Candidate> best(std::size_t count, bool allow_damage) override {
    std::vector<Candidate> found = search_best(count, !allow_damage);
    if (found.size() < count && !allow_damage && !is_empty(solving_.cannon.setup.body)) {
      // Fewer than `count` spare the body, so the best `count` of all hold enough that do not.
      for (Candidate& candidate : search_best(count, false)) {
        if (candidate.self_damage && found.size() < count) {
          found.push_back(std::move(candidate));
        }
      }
    }
    return found;
  }

  [[nodiscard]] double unfinished() const override { return banks_.unfinished; }

  [[nodiscard]] std::optional<Diagnostic> doubt() const override {
    if (cut_short_) {
      return diagnostic("search_cut_short",
                        "Blocks stop most shots, or too many come equally near, so the search gave "
                        "up. Each answer is exact, but a better one may be missing. Clear the way, "
                        "or lower the dials' maxima.");
    }
    if (!banks_.may_overlook) {
      return std::nullopt;
    }
    return diagnostic("search_inexact",
                      "There are too many settings to run them all, and the search foresees "
                      "neither fluids nor the world border. Each answer is exact, but one that "
                      "they slow or turn onto the target may be missing.");
  }

 private:
  std::vector<Candidate> search_best(std::size_t count, bool spare_body) {
    BranchAndBound one(solving_, banks_, screens_, ranking_, count, spare_body);
    std::vector<Candidate> found = one.run();
    cut_short_ = cut_short_ || one.was_cut_short();
    // The screen goes by the blocks that are known, so those around the target must be asked for.
    constexpr double widest_look = 48;
    const Vec3 around{aim_->point.x, 0, aim_->point.z};
    const double reach = found.empty() ? widest_look : std::min(found.back().miss, widest_look);
    static_cast<void>(
        solving_.context().level.survey(cells_of(grown(Box{around, around}, reach + 1))));
    return found;
  }

  SolveContext& solving_;
  const Ranking& ranking_;
  Aim aim_;
  Banks banks_;
  FlightForms forms_;
  std::vector<Screen> screens_;
  bool cut_short_ = false;
};

}  // namespace

std::unique_ptr<Search> search_banks(SolveContext& solving, const Ranking& ranking) {
  std::optional<Banks> banks = find_banks(solving, ranking.aim);
  return banks ? std::make_unique<BankSearch>(solving, ranking, std::move(*banks)) : nullptr;
}

}  // namespace tntaim
