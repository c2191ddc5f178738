#include "design/search/reach.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "world/cells.hpp"

namespace tntaim::designing {
namespace {

/// Nearer than this to a burst, the cannon may break.
constexpr double safe_range = 20;

double range_of(Vec3 way) { return std::hypot(way.x, way.z); }
std::string whole(double blocks) { return rounded_text(std::ceil(blocks), 0); }

/// What designs reach from open, level ground. Every `way` leads from a spot to the target.
class Reach {
 public:
  Reach(const Game& game, const DesignOptions& options, const Control& control)
      : game_(game), options_(options), control_(control) {
    options_.max_tnt.reset();
  }

  /// By the pushes alone. The edge is ragged, so it asks for a choice of designs with some slack.
  [[nodiscard]] bool covers(Vec3 way) const {
    constexpr std::size_t choice = 20;
    constexpr double slack = 0.9;
    DesignOptions moved = from_behind(way);
    moved.tolerance *= slack;
    return candidates(game_.pushes, game_.rules, platform(*moved.from), moved, Landing::on_arrival)
               .size() >= choice;
  }

  /// By how many whole blocks a way that is not covered must be cut back toward `inside`.
  [[nodiscard]] double cut_back(Vec3 way, Vec3 inside) const {
    const double length = std::sqrt(dot(way - inside, way - inside));
    const auto cut_by = [&](double blocks) { return way + ((inside - way) * (blocks / length)); };
    constexpr int step = 4;
    double too_little = 0;
    double enough = std::floor(length);
    while (enough - too_little > step) {
      const double middle = std::floor((too_little + enough) / 2);
      (covers(cut_by(middle)) ? enough : too_little) = middle;
    }
    for (int more = step; enough + more < length && !hits(cut_by(enough)); more *= 2) {
      enough += more;
    }
    return enough;
  }

 private:
  [[nodiscard]] DesignOptions from_behind(Vec3 way) const {
    DesignOptions moved = options_;
    moved.from = options_.target - way;
    return moved;
  }

  /// Ground that ends near the spot, so that a lower target is open to it.
  static Landscape platform(Vec3 spot) {
    constexpr int radius = 20;
    const Cell top = cell_at({spot.x, std::ceil(spot.y) - 1, spot.z});
    const World::Fill floor{{top + Cell{-radius, 0, -radius}, top + Cell{radius, 0, radius}},
                            find_block("bedrock")};
    return {World().with_blocks({&floor, 1}), {}};
  }

  [[nodiscard]] bool hits(Vec3 way) const {
    const DesignOptions moved = from_behind(way);
    return Trials(game_, platform(*moved.from), moved, control_).find().has_value();
  }

  const Game& game_;
  DesignOptions options_;
  const Control& control_;
};

std::optional<Diagnostic> out_of_reach(const Reach& reach, Vec3 way) {
  const Vec3 level{way.x, 0, way.z};
  const double range = range_of(way);
  if (range < safe_range || reach.covers(way)) {
    return std::nullopt;
  }
  if (!reach.covers(level)) {
    // If the height is out of reach as well, the next answer says so.
    const Vec3 near = level * (safe_range / range);
    const Vec3 rise = reach.covers(near + way - level) ? way - level : Vec3{};
    const double nearer = reach.cut_back(level + rise, near + rise);
    return diagnostic(
        "design_too_far",
        "The target is {range} blocks away, and a design reaches about {reach} that "
        "way. Build it {nearer} blocks nearer.",
        {{"range", whole(range)}, {"reach", whole(range - nearer)}, {"nearer", whole(nearer)}});
  }
  const double by = reach.cut_back(way, level);
  const Args args{{"height", whole(std::abs(way.y))},
                  {"reach", whole(std::abs(way.y) - by)},
                  {"by", whole(by)}};
  return way.y > 0 ? diagnostic("design_too_high",
                                "The target is {height} blocks up, and at that range a design "
                                "reaches about {reach}. Build it {by} blocks higher.",
                                args)
                   : diagnostic("design_too_low",
                                "The target is {height} blocks down, and TNT bursts after a fall "
                                "of about {reach}. Build it {by} blocks lower.",
                                args);
}

/// Of the design that is given with no limit, and then of any that needs less.
std::optional<std::int64_t> least_tnt(const Game& game, const Landscape& landscape,
                                      DesignOptions options, const Control& control) {
  std::optional<std::int64_t> least;
  options.max_tnt.reset();
  while (const std::optional<Design> found = Trials(game, landscape, options, control).find()) {
    least = found->tnt;
    options.max_tnt = found->tnt - 1;
  }
  return least;
}

Diagnostic too_near(const DesignOptions& options) {
  const double range = range_of(options.target - options.from.value_or(options.target));
  return diagnostic("design_too_near",
                    "So near a target, the burst could break the cannon. Build it {further} blocks "
                    "further off.",
                    {{"further", whole(std::max(safe_range - range, safe_range / 4))}});
}

}  // namespace

Diagnostic why_no_design(const Game& game, const Landscape& landscape, const DesignOptions& options,
                         const Setback& setback, const Control& control) {
  if (options.from) {
    if (auto reason = out_of_reach(Reach(game, options, control), options.target - *options.from)) {
      return *std::move(reason);
    }
  }
  if (options.max_tnt) {
    if (const std::optional<std::int64_t> least = least_tnt(game, landscape, options, control)) {
      return diagnostic(
          "design_needs_tnt",
          "That shot takes at least {tnt} TNT. Allow {more} more, or build nearer.",
          {{"tnt", std::to_string(*least)}, {"more", std::to_string(*least - *options.max_tnt)}});
    }
  }
  const Args args{{"miss", rounded_text(setback.miss, 1)},
                  {"cell", cell_text(cell_at(setback.place))}};
  switch (setback.flaw) {
    case Flaw::blocked:
      return diagnostic("design_blocked",
                        "No arc gets through. The best is stopped at {cell}, and bursts {miss} "
                        "blocks from the target. Clear the way there, or build on another side.",
                        args);
    case Flaw::misfires:
      return diagnostic("design_misfires",
                        "No design fires as it should here: the best shot ends at {cell}. Check "
                        "the server's limits on TNT, and redstone near the site.",
                        args);
    case Flaw::harms_itself:
      return too_near(options);
    case Flaw::scatters:
      return diagnostic("design_scatters",
                        "No design is sure to hit 95% of the time: the best did with {chance}% of "
                        "its trial shots. Choose a site that is nearer, or has a clearer way.",
                        {{"chance", rounded_text(100 * (1 - setback.miss), 0)}});
    case Flaw::untried:
      if (options.from && range_of(options.target - *options.from) < safe_range) {
        return too_near(options);
      }
      break;
    case Flaw::no_room:
      break;
  }
  return diagnostic("design_no_room",
                    "There is no room for the cannon. Choose a site with dry, open ground of about "
                    "10 by 16 blocks, and 12 blocks of air above it.");
}

}  // namespace tntaim::designing
