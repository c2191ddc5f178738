#include <algorithm>

#include "solve/grid.hpp"
#include "solve/search.hpp"
#include "solve/shared_runs/volley.hpp"

namespace tntaim {
namespace {

class GridSearch final : public Search {
 public:
  GridSearch(Workshop& shop, const Target& target, Memory& memory)
      : shop_(shop), target_(target), grid_(shop.cannon.dials), memory_(memory) {
    if (!memory_.outcomes) {
      const Volley volley(shop, grid_.size(), [this](std::size_t index, Setting& setting) {
        grid_.get(index, setting);
      });
      memory_.outcomes = std::make_shared<const std::vector<Outcome>>(volley.fire(target));
      memory_.grew = true;
    }
  }

  std::vector<Candidate> best(std::size_t count, bool allow_damage) override {
    std::vector<Ranked> waiting;
    waiting.reserve(memory_.outcomes->size());
    for (std::uint32_t index = 0; index < memory_.outcomes->size(); ++index) {
      if (const double miss = miss_of(target_, (*memory_.outcomes)[index]); miss != never) {
        waiting.push_back({miss, index});
      }
    }
    std::vector<Candidate> spared;
    std::vector<Candidate> damaging;
    // Damage takes a whole run to tell, so it is asked only of those that the answer may need.
    for (std::size_t batch = count; spared.size() < count && !waiting.empty(); batch *= 2) {
      for (Candidate& candidate : take_nearest(waiting, batch)) {
        std::vector<Candidate>& list = candidate.self_damage && !allow_damage ? damaging : spared;
        if (list.size() < count) {
          list.push_back(std::move(candidate));
        }
      }
    }
    std::ranges::move(damaging, std::back_inserter(spared));
    spared.resize(std::min(count, spared.size()));
    return spared;
  }

  /// Pinned banks may be screened instead, and their answer must not depend on the path taken.
  [[nodiscard]] std::span<const Outcome> outcomes() const override {
    const bool may_be_screened =
        std::ranges::all_of(shop_.cannon.scene.groups,
                            [](const Group& group) { return group.payload || group.pinned; });
    return may_be_screened ? std::span<const Outcome>{} : *memory_.outcomes;
  }

 private:
  struct Ranked {
    double miss = 0;
    std::uint32_t index = 0;
    std::int64_t tnt = 0;
  };

  /// Moves the nearest `count` out of `waiting`, in the total order.
  std::vector<Candidate> take_nearest(std::vector<Ranked>& waiting, std::size_t count) {
    const auto last =
        waiting.begin() + static_cast<std::ptrdiff_t>(std::min(count, waiting.size()));
    std::ranges::nth_element(waiting, last - 1, {}, &Ranked::miss);
    const double furthest = (last - 1)->miss;
    const auto tied_end = std::partition(
        last, waiting.end(), [&](const Ranked& other) { return other.miss == furthest; });
    Setting setting;
    std::vector<Spawn> spawns;
    for (Ranked& ranked : std::span(waiting.begin(), tied_end)) {
      grid_.get(ranked.index, setting);
      shop_.cannon.resolve(setting, spawns);
      ranked.tnt = tnt_in(spawns);
    }
    std::ranges::partial_sort(waiting.begin(), last, tied_end, {},
                              [](const Ranked& r) { return std::tuple(r.miss, r.tnt, r.index); });
    const std::span nearest(waiting.begin(), last);
    find_damage(nearest);
    std::vector<Candidate> taken;
    for (const Ranked& ranked : nearest) {
      const bool damage =
          !memory_.damage.empty() && memory_.damage[ranked.index] == Damage::possible;
      taken.push_back({grid_.at(ranked.index), (*memory_.outcomes)[ranked.index], ranked.miss,
                       ranked.tnt, damage});
    }
    waiting.erase(waiting.begin(), last);
    return taken;
  }

  void find_damage(std::span<const Ranked> settings) {
    if (is_empty(shop_.cannon.arena.body)) {
      return;
    }
    memory_.damage.resize(memory_.outcomes->size(), Damage::unknown);
    std::vector<std::uint32_t> unknown;
    for (const Ranked& ranked : settings) {
      if (memory_.damage[ranked.index] == Damage::unknown) {
        unknown.push_back(ranked.index);
        memory_.grew = true;
      }
    }
    shop_.for_each(unknown.size(), [&](Stage& stage, std::size_t first, std::size_t end) {
      for (const std::uint32_t index : std::span(unknown).subspan(first, end - first)) {
        memory_.damage[index] =
            shop_.may_damage_itself(stage, grid_.at(index), (*memory_.outcomes)[index])
                ? Damage::possible
                : Damage::none;
      }
    });
  }

  Workshop& shop_;
  Target target_;
  Grid grid_;
  Memory& memory_;
};

}  // namespace

std::unique_ptr<Search> search_grid(Workshop& shop, const Target& target, Memory& memory) {
  return std::make_unique<GridSearch>(shop, target, memory);
}

}  // namespace tntaim
