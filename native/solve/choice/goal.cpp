// Best first. A setting starts with the best rank that it could have: all its sand stacked, or the
// block broken. It is run, and then its damage is made certain, only when that rank comes up.
#include "solve/choice/goal.hpp"

#include <set>

#include "base/text.hpp"
#include "machinery/parts.hpp"
#include "solve/grid.hpp"
#include "solve/payload_watch.hpp"

namespace tntaim {
namespace {

bool has_falling_blocks(const Cannon::Data& cannon) {
  const machinery::Parts& parts = machinery::Parts::of(cannon.setup.rules.blocks);
  Level level(cannon.setup.world);
  return std::ranges::any_of(cannon.scene.blocks, [&](const BlockFill& fill) {
    const machinery::Role role = parts[level.at(fill.cells.from).id].role;
    return role == machinery::Role::sand || role == machinery::Role::concrete_powder;
  });
}

bool is_sand_aimed(SolveContext& solving) {
  const Cannon::Data& cannon = solving.cannon;
  if (std::ranges::any_of(cannon.scene.groups, [](const Group& group) {
        return group.payload && group.entity == EntityKind::sand;
      })) {
    return true;
  }
  if (!cannon.wiring || !has_falling_blocks(cannon)) {
    return false;
  }
  Setting as_built;
  for (const Dial& dial : cannon.dials) {
    as_built.push_back(*dial.range.initial);
  }
  return record_shot(solving, solving.context(), as_built, std::nullopt, Detail::ends)
      .sand_is_aimed;
}

class GoalSearch final : public Search {
 public:
  GoalSearch(SolveContext& solving, const Ranking& ranking, ShotRecords& records)
      : solving_(solving),
        ranking_(ranking),
        aim_(ranking.aim),
        records_(records),
        grid_(solving.cannon.dials, {}, ranking.filters.dials),
        progress_goal_(solving.progress_goal()),
        run_(std::cref(ranking)) {
    list_hopes();
    while (solving.run_limits.exhaustive && tried_ < hopes_.size()) {
      run_hopes(hopes_.size());
    }
  }

  std::vector<Candidate> best(std::size_t count, bool allow_damage) override {
    const auto spares = [&](const Candidate& one) { return allow_damage || !one.self_damage; };
    for (std::size_t more = count; more > 0;) {
      const auto have = static_cast<std::size_t>(std::ranges::count_if(ranked_, spares));
      more = have < count ? rank_next(std::max(count - have, ranked_.size() - have)) : 0;
    }
    std::vector<Candidate> found = ranked_;
    std::ranges::stable_partition(found, spares);
    found.resize(std::min(count, found.size()));
    return found;
  }

  /// Those that might have come first.
  [[nodiscard]] double unfinished() const override {
    return static_cast<double>(std::ranges::count_if(unfinished_, [&](const Hope& hope) {
      return ranked_.empty() || ranking_(at_best(hope), ranked_.front());
    }));
  }

 private:
  struct Hope {
    int sand = 0;
    std::uint32_t index = 0;
    std::int64_t tnt = 0;
  };

  /// No run of that setting ranks before this.
  [[nodiscard]] static Candidate at_best(const Hope& hope) {
    constexpr int most = std::numeric_limits<int>::max();
    return {.outcome = {{}, -1},
            .miss = -1,
            .tnt = hope.tnt,
            .effect = {.sand = {0, hope.sand}, .broken = most, .breaches = true}};
  }

  void list_hopes() {
    hopes_.resize(grid_.size());
    solving_.work_toward(0);
    solving_.for_each(hopes_.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
      Setting setting;
      std::vector<Spawn> spawns;
      for (auto index = static_cast<std::uint32_t>(first); index < end; ++index) {
        grid_.get(index, setting);
        solving_.cannon.resolve(setting, spawns);
        hopes_[index] = {most_sand(spawns), index, solving_.tnt_used(context, setting, spawns)};
      }
    });
    std::erase_if(hopes_, [&](const Hope& hope) { return !ranking_.admits_tnt(hope.tnt); });
    std::ranges::sort(hopes_, {},
                      [](const Hope& one) { return std::tuple(-one.sand, one.tnt, one.index); });
  }

  [[nodiscard]] int most_sand(std::span<const Spawn> spawns) const {
    if (ranking_.goal != Goal::stack || solving_.cannon.wiring) {
      return std::numeric_limits<int>::max();
    }
    int sand = 0;
    for (const Spawn& spawn : spawns) {
      sand += spawn.kind == EntityKind::sand ? spawn.count : 0;
    }
    return sand;
  }

  /// Calls `judge` for each index on any thread, and queues the candidates that the filters admit.
  void judge_all(std::size_t count,
                 const std::function<Candidate(RunContext&, std::size_t)>& judge) {
    std::vector<Candidate> judged(count);
    solving_.for_each(count, [&](RunContext& context, std::size_t first, std::size_t end) {
      for (std::size_t i = first; i < end; ++i) {
        const Candidate& one = judged[i] = judge(context, i);
        const bool may_mislead = one.effect.is_upper_bound && one.effect.breaches;
        if (solving_.on_candidate && ranking_.admits(one) && !may_mislead) {
          solving_.on_candidate(one);
        }
      }
    });
    for (Candidate& one : judged) {
      if (ranking_.admits(one)) {
        run_.insert(std::move(one));
      }
    }
  }

  [[nodiscard]] Candidate judged(RunContext& context, Setting setting, std::int64_t tnt,
                                 Detail detail) const {
    const auto shot = records_.of(context, setting, aim_, detail);
    const Outcome outcome = median_of(shot->ends, aim_, solving_.muzzle(setting));
    Effect effect = effect_on(*aim_, ranking_.goal, *shot);
    effect.is_upper_bound = shot->depends_on_draws && effect.broken > 0;
    return {std::move(setting), outcome, miss_of(*aim_, outcome), tnt, false, effect};
  }

  void run_hopes(std::size_t count) {
    const std::span next =
        std::span(hopes_).subspan(tried_, std::min(count, hopes_.size() - tried_));
    tried_ += next.size();
    solving_.work_toward(progress_goal_ * static_cast<float>(tried_) /
                         static_cast<float>(hopes_.size()));
    std::vector<std::uint8_t> outlasts(next.size());
    judge_all(next.size(), [&](RunContext& context, std::size_t i) {
      Candidate one =
          judged(context, grid_.at(next[i].index), next[i].tnt, detail_for(ranking_.goal));
      outlasts[i] = !one.outcome.counts && one.outcome.event == Event::running ? 1 : 0;
      return one;
    });
    for (std::size_t i = 0; i < next.size(); ++i) {
      if (outlasts[i] != 0) {
        unfinished_.push_back(next[i]);
      }
    }
  }

  void make_certain(std::size_t count) {
    std::vector<Candidate> doubtful;
    while (doubtful.size() < count && !run_.empty() && run_.begin()->effect.is_upper_bound) {
      doubtful.push_back(std::move(run_.extract(run_.begin()).value()));
    }
    judge_all(doubtful.size(), [&](RunContext& context, std::size_t i) {
      return judged(context, doubtful[i].setting, doubtful[i].tnt, Detail::certain_blasts);
    });
  }

  /// Adds up to `count` to `ranked_`, and returns how many.
  std::size_t rank_next(std::size_t count) {
    // Not by the number of threads, which must not change which columns are asked for.
    constexpr std::size_t least_at_once = 4;
    const std::size_t before = ranked_.size();
    while (ranked_.size() - before < count && (tried_ < hopes_.size() || !run_.empty())) {
      if (tried_ < hopes_.size() &&
          (run_.empty() || ranking_(at_best(hopes_[tried_]), *run_.begin()))) {
        run_hopes(std::max(least_at_once, tried_ / 4));
      } else if (run_.begin()->effect.is_upper_bound) {
        make_certain(least_at_once);
      } else {
        ranked_.push_back(std::move(run_.extract(run_.begin()).value()));
      }
    }
    const std::span added = std::span(ranked_).subspan(before);
    solving_.for_each(added.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
      for (Candidate& one : added.subspan(first, end - first)) {
        one.self_damage = solving_.may_damage_itself(context, one.setting, one.outcome);
      }
    });
    return added.size();
  }

  SolveContext& solving_;
  const Ranking& ranking_;
  Aim aim_;
  ShotRecords& records_;
  Grid grid_;
  float progress_goal_;
  /// Best first. The first `tried_` have been run.
  std::vector<Hope> hopes_;
  std::size_t tried_ = 0;
  std::vector<Hope> unfinished_;
  std::set<Candidate, std::reference_wrapper<const Ranking>> run_;
  /// The very best, in order but for damage.
  std::vector<Candidate> ranked_;
};

}  // namespace

Goal goal_of(SolveContext& solving, const SolveOptions& options) {
  if (!options.goal) {
    return is_sand_aimed(solving) ? Goal::stack : Goal::hit;
  }
  const Cannon::Data& cannon = solving.cannon;
  if (options.goal == Goal::stack && !cannon.wiring &&
      std::ranges::count(cannon.scene.groups, EntityKind::sand, &Group::entity) == 0) {
    refuse("no_sand",
           "This cannon fires no sand, so it cannot stack. Choose the goal hit or breach.");
  }
  return *options.goal;
}

std::unique_ptr<Search> search_goal(SolveContext& solving, const Ranking& ranking,
                                    ShotRecords& records) {
  return std::make_unique<GoalSearch>(solving, ranking, records);
}

}  // namespace tntaim
