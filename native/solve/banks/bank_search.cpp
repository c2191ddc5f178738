// Chooses the screens for a cannon of pinned banks. Whatever they cannot rule out is run push by
// push, and only those results are ranked.
#include "solve/banks/branch_and_bound.hpp"
#include "solve/banks/pearl_screen.hpp"
#include "solve/banks/tnt/course_screen.hpp"
#include "solve/banks/tnt/every_flight.hpp"
#include "solve/search.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

class BankSearch final : public Search {
 public:
  BankSearch(SolveContext& solving, const Ranking& ranking, Banks banks)
      : solving_(solving),
        ranking_(ranking),
        banks_(std::move(banks)),
        forms_(solving.cannon.setup.rules, banks_.payload),
        may_overlook_(banks_.may_overlook) {}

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
    if (!may_overlook_) {
      return std::nullopt;
    }
    return diagnostic("search_inexact",
                      "There are too many settings to run them all, and the search does not "
                      "foresee fluids, the world border or, for TNT, the terrain. Each answer is "
                      "exact, but one that they slow or turn onto the target may be missing.");
  }

 private:
  std::vector<Candidate> search_best(std::size_t count, bool spare_body) {
    Shortlist shortlist(solving_, ranking_, banks_, forms_, count, spare_body);
    if (banks_.payload == EntityKind::pearl) {
      search_pearls(shortlist);
    } else {
      search_tnt(shortlist);
    }
    return shortlist.take();
  }

  [[nodiscard]] bool has_blocks() const { return !solving_.context().level.is_void(); }

  /// Where not every setting can be run.
  [[nodiscard]] double most_runs() const {
    if (banks_.payload == EntityKind::tnt) {
      return 200'000;
    }
    return has_blocks() ? 25'000 : limits::simulated_settings;
  }

  [[nodiscard]] Screens pearl_screens(const std::vector<BlockBox>* to_hit) const {
    Screens screens;
    screens.all.reserve(banks_.cases.size());
    for (std::uint32_t index = 0; index < banks_.cases.size(); ++index) {
      screens.all.push_back(
          {index, std::make_unique<PearlScreen>(solving_, ranking_, banks_, banks_.cases[index],
                                                forms_, to_hit)});
    }
    return screens;
  }

  void search_pearls(Shortlist& shortlist) {
    BranchAndBound search(solving_, ranking_, banks_, shortlist,
                          banks_.can_be_simulated ? never : most_runs());
    // Whole ticks first: they are few, and what they achieve rules out most of the hits.
    Screens whole_ticks = pearl_screens(nullptr);
    cut_short_ = !search.search(whole_ticks) || cut_short_;
    if (!has_blocks() && solving_.cannon.setup.ground == no_ground) {
      return;
    }
    std::vector<BlockBox> to_hit;
    Screens hits = pearl_screens(&to_hit);
    hits.widen = [&](double radius) {
      to_hit = boxes_to_hit(solving_.context(), ranking_.aim, radius);
      return true;
    };
    cut_short_ = !search.search(hits) || cut_short_;
    // The screens go by the blocks that are known, so those around the target must be asked for.
    constexpr double widest_look = 48;
    const Vec3 centre{ranking_.aim.point.x, 0, ranking_.aim.point.z};
    const double reach = std::min(shortlist.radius(), widest_look);
    static_cast<void>(
        solving_.context().level.survey(cells_of(grown(Box{centre, centre}, reach + 1))));
  }

  /// False if it gave up.
  bool search_courses(Shortlist& shortlist, CourseFinder& finder, double runs) {
    // They take about 60 MB.
    constexpr std::size_t most_screens = 40'000;
    Screens screens;
    screens.widen = [&](double radius) {
      while (std::optional<Course> course = finder.next(radius)) {
        const PushSum sum(banks_, banks_.cases[course->bank_case]);
        screens.all.push_back({course->bank_case,
                               std::make_unique<CourseScreen>(solving_.cannon.setup.rules, ranking_,
                                                              sum, *course, finder.leeway())});
        if (screens.all.size() > most_screens) {
          return false;
        }
      }
      return !finder.has_given_up();
    };
    return screens.widen(0) &&
           BranchAndBound(solving_, ranking_, banks_, shortlist, runs).search(screens);
  }

  /// A flight over the ground has a course for each tick in which it may land.
  [[nodiscard]] bool has_fewer_flights_than_courses() const {
    double ticks = 0;
    for (const BankCase& bank_case : banks_.cases) {
      ticks += std::pow(bank_case.last_tick - bank_case.state.tick, 2);
    }
    return banks_.can_be_simulated && ticks > 8000 + (2 * banks_.flights);
  }

  void search_tnt(Shortlist& shortlist) {
    const std::unique_ptr<CourseFinder> exact =
        has_fewer_flights_than_courses() ? nullptr
                                         : CourseFinder::exact(solving_, ranking_, banks_, forms_);
    const double runs = banks_.can_be_simulated ? 500 + (banks_.flights / 4) : most_runs();
    if (exact && search_courses(shortlist, *exact, runs)) {
      return;
    }
    if (banks_.can_be_simulated) {
      shortlist.catch_up();
      run_every_flight(solving_, ranking_, banks_, forms_, shortlist);
      return;
    }
    (exact ? cut_short_ : may_overlook_) = true;
    if (has_blocks()) {
      const auto rough = CourseFinder::rough(solving_, ranking_, banks_, forms_);
      cut_short_ = !search_courses(shortlist, *rough, runs / 4) || cut_short_;
    }
  }

  SolveContext& solving_;
  const Ranking& ranking_;
  Banks banks_;
  FlightForms forms_;
  bool may_overlook_;
  bool cut_short_ = false;
};

}  // namespace

std::unique_ptr<Search> search_banks(SolveContext& solving, const Ranking& ranking) {
  std::optional<Banks> banks = find_banks(solving, ranking);
  return banks ? std::make_unique<BankSearch>(solving, ranking, std::move(*banks)) : nullptr;
}

}  // namespace tntaim
