#include "design/search/reach.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace tntaim::designing {
namespace {

/// Nearer than this to a burst, the cannon may break.
constexpr double safe_range = 20;

/// Where the pushes alone say that there is a design, from level ground at the spot.
class Reach {
 public:
  Reach(const Pushes& pushes, const Rules& rules, const DesignOptions& options)
      : pushes_(pushes),
        rules_(rules),
        options_(options),
        spot_(*options.from),
        level_ground_({}, std::ceil(spot_.y)) {
    options_.max_tnt.reset();
  }

  /// `way` is from the spot. The edge of the reach is ragged, so it asks for some choice.
  [[nodiscard]] bool covers(Vec3 way) const {
    constexpr std::size_t choice = 40;
    DesignOptions moved = options_;
    moved.target = spot_ + way;
    return candidates(pushes_, rules_, level_ground_, moved, Landing::on_arrival).size() >= choice;
  }

  /// The last point that it covers on the way from `inside` to `outside`.
  [[nodiscard]] Vec3 edge(Vec3 inside, Vec3 outside) const {
    constexpr double near_enough = 4;
    while (dot(outside - inside, outside - inside) > near_enough * near_enough) {
      const Vec3 middle = (inside + outside) * 0.5;
      (covers(middle) ? inside : outside) = middle;
    }
    return inside;
  }

 private:
  const Pushes& pushes_;
  const Rules& rules_;
  DesignOptions options_;
  Vec3 spot_;
  Landscape level_ground_;
};

double range_of(Vec3 way) { return std::hypot(way.x, way.z); }
std::string whole(double blocks) { return rounded_text(std::ceil(blocks), 0); }

std::optional<Diagnostic> out_of_reach(const Reach& reach, Vec3 way) {
  const Vec3 level{way.x, 0, way.z};
  if (reach.covers(way) || range_of(way) < safe_range) {
    return std::nullopt;
  }
  if (!reach.covers(level)) {
    const double range =
        std::floor(range_of(reach.edge(level * (safe_range / range_of(way)), level)));
    return diagnostic("design_too_far",
                      "The target is {range} blocks away, and a design reaches about {reach} that "
                      "way. Build it {nearer} blocks nearer.",
                      {{"range", whole(range_of(way))},
                       {"reach", whole(range)},
                       {"nearer", whole(range_of(way) - range)}});
  }
  const double height = std::floor(std::abs(reach.edge(level, way).y));
  const Args args{{"height", whole(std::abs(way.y))},
                  {"reach", whole(height)},
                  {"by", whole(std::abs(way.y) - height)}};
  return way.y > 0
             ? diagnostic("design_too_high",
                          "The target is {height} blocks up, and at that range a design "
                          "reaches about {reach}. Build it {by} blocks higher.",
                          args)
             : diagnostic("design_too_low",
                          "The target is {height} blocks down, and TNT bursts after a fall of "
                          "about {reach}. Build it {by} blocks lower.",
                          args);
}

std::optional<int> least_tnt(const Pushes& pushes, const Rules& rules, const Landscape& landscape,
                             DesignOptions options) {
  options.max_tnt.reset();
  std::optional<int> least;
  for (const Landing landing : {Landing::on_arrival, Landing::after_slide}) {
    for (const Candidate& candidate : candidates(pushes, rules, landscape, options, landing)) {
      least = std::min(candidate.layout.tnt(), least.value_or(candidate.layout.tnt()));
    }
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

Diagnostic why_no_design(const Pushes& pushes, const Rules& rules, const Landscape& landscape,
                         const DesignOptions& options, const Setback& setback) {
  if (options.from && setback.flaw != Flaw::blocked) {
    if (auto reason = out_of_reach(Reach(pushes, rules, options), options.target - *options.from)) {
      return *std::move(reason);
    }
  }
  if (options.max_tnt) {
    if (const std::optional<int> least = least_tnt(pushes, rules, landscape, options);
        least > options.max_tnt) {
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
                        "No design hits often enough. The best puts 95% of its shots within {miss} "
                        "blocks: accept that as the tolerance, or build nearer.",
                        args);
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
