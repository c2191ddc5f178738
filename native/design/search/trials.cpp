#include "design/search/trials.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "base/text.hpp"
#include "tntaim/limits.hpp"
#include "world/cells.hpp"

namespace tntaim::designing {
namespace {

/// What is promised is 95%, so more is asked of a sample: most of a small one, less of a large one.
constexpr int first_shots = 24;
constexpr double first_chance = 0.95;
constexpr double wanted_chance = 0.985;
constexpr int retrial_factor = 3;
constexpr double retrial_chance = 0.965;
/// These bound the time that a hopeless target takes. The first counts for the usual arc.
constexpr std::size_t most_flown = 4000;
constexpr std::size_t most_flown_otherwise = 600;
constexpr int most_fired = 40;
/// How far another setting may end from the target, and how many of those are listed.
constexpr double nearby_radius = 40;
constexpr std::size_t most_nearby = 8;
/// The shot bursts in tick 166, and the wiring is at rest before that.
constexpr int ticks = 200;

double length_of(Vec3 way) { return std::sqrt(dot(way, way)); }

/// The first tick in which a block took a part of its velocity, or else its last.
const PathPoint& first_contact(const Track& track) {
  const auto stopped =
      std::ranges::adjacent_find(track.path, [](const PathPoint& before, const PathPoint& after) {
        const auto lost = [&](int axis) {
          return before.velocity[axis] != 0 && after.velocity[axis] == 0;
        };
        return lost(0) || lost(1) || lost(2);
      });
  return stopped == track.path.end() ? track.path.back() : *std::next(stopped);
}

bool ends_as_it_began(const Cannon& cannon, const Prediction& shot) {
  std::map<Cell, BlockRef> last;
  for (const BlockChange& change : *shot.changes) {
    last[change.cell] = change.block;
  }
  return std::ranges::all_of(last, [&](const auto& entry) {
    return !cannon.scene().body->contains(entry.first) ||
           entry.second->state == cannon.world().at(entry.first).state;
  });
}

}  // namespace

Trials::Trials(const Game& game, const Landscape& landscape, const DesignOptions& options,
               const Control& control)
    : empty_(game.scene),
      rules_(game.rules),
      pushes_(game.pushes),
      landscape_(landscape),
      options_(options),
      control_(control) {
  empty_.ground = landscape.ground();
}

bool Trials::is_nearest(const Setback& setback) const {
  return setback.flaw > setback_.flaw ||
         (setback.flaw == setback_.flaw && setback.miss < setback_.miss);
}

std::nullopt_t Trials::fail(const Setback& setback) {
  if (is_nearest(setback)) {
    setback_ = setback;
  }
  return std::nullopt;
}

double Trials::miss_of(const End& end) const {
  return end.event == Event::explode ? length_of(end.position - options_.target)
                                     : std::numeric_limits<double>::infinity();
}

void Trials::note_missing(const std::vector<Chunk>& chunks) {
  missing_.insert(chunks.begin(), chunks.end());
}

/// Flies the payload alone, which is far cheaper than the machine: first without a kick, then with
/// one to each side.
std::optional<Setback> Trials::obstacle(const Candidate& candidate) {
  constexpr int kicks = 16;
  Scene scene = empty_;
  Group& shot =
      scene.groups.emplace_back(Group{.name = "shot",
                                      .payload = true,
                                      .positions = {candidate.stand.muzzle(candidate.layout)},
                                      .velocities = {candidate.velocity},
                                      .power = 0});
  for (int kick = 0; kick <= kicks; ++kick) {
    const Prediction flight =
        predict(Cannon(scene, landscape_.world(), rules_), {}, {.ticks = ticks, .intact = true});
    note_missing(flight.missing);
    const Track& track = flight.entities.front();
    if (miss_of(track.end) > options_.tolerance) {
      return Setback{Flaw::blocked, length_of(track.end.position - options_.target),
                     first_contact(track).position};
    }
    const Vec3 kicked = priming_velocity(static_cast<double>(kick % kicks) / kicks, rules_);
    shot.velocities = {candidate.velocity + Vec3{kicked.x, 0, kicked.z}};
  }
  return std::nullopt;
}

std::optional<Drawing> Trials::find_room(const Candidate& candidate) {
  Drawing drawing = draw(candidate.layout);
  const auto in_world = [&](const auto& entry) {
    const int y = candidate.stand.cell(entry.first).y;
    return y >= rules_.world_bottom && y < rules_.world_top;
  };
  if (!landscape_.settle(drawing.blocks, candidate.stand, options_.from) ||
      !std::ranges::all_of(drawing.blocks, in_world)) {
    return fail({Flaw::no_room});
  }
  const bool by_spot = !options_.from || stands_by(drawing.blocks, candidate.stand, *options_.from);
  return by_spot ? std::optional(std::move(drawing)) : std::nullopt;
}

Scene Trials::scene_of(Drawing drawing, const Stand& stand) const {
  Scene scene = empty_;
  scene.ground.reset();
  scene.body = no_cells;
  for (const auto& [cell, block] : drawing.blocks) {
    BlockFill& fill = scene.blocks.emplace_back(BlockFill{{cell, cell}, block});
    if (std::ranges::find(drawing.loaded, cell) != drawing.loaded.end()) {
      fill.items = {{"tnt", 64}};
    }
    scene.body = enclosing(*scene.body, fill.cells);
  }
  scene.inputs = {{{0, button}}};
  scene.dials = std::move(drawing.dials);
  scene.payload = {drawing.payload};
  scene = place(scene, stand.placement);
  scene.ground = empty_.ground;
  std::ranges::stable_sort(scene.blocks, {},
                           [](const BlockFill& fill) { return fill.cells.from.y; });
  return scene;
}

std::optional<Scatter> Trials::steady_scatter(const Cannon& cannon, const End& end) {
  bool falls_short = false;
  const auto fire_shots = [&](int count) {
    const Spread shots =
        spread(cannon, cannon.default_setting(),
               {Target{options_.target}, options_.tolerance, std::min(count, limits::shots),
                options_.seed, ticks},
               {.pool = control_.pool, .cancel = control_.cancel, .deadline = control_.deadline});
    note_missing(shots.missing);
    falls_short = std::ranges::count(shots.warnings, "short_shots", &Diagnostic::code) > 0;
    return shots.scatter;
  };
  Scatter scatter = fire_shots(std::min(first_shots, options_.shots));
  double wanted = wanted_chance;
  if (scatter.hit_chance >= first_chance && !falls_short) {
    scatter = fire_shots(options_.shots);
    // Among blocks there may be no better one. In the open there nearly always is.
    if (scatter.hit_chance < wanted && scatter.hit_chance >= first_chance &&
        setback_.flaw == Flaw::scatters) {
      scatter = fire_shots(options_.shots * retrial_factor);
      wanted = retrial_chance;
    }
  }
  if (falls_short || scatter.hit_chance < wanted) {
    return fail(
        {falls_short ? Flaw::harms_itself : Flaw::scatters, 1 - scatter.hit_chance, end.position});
  }
  return scatter;
}

std::optional<Design> Trials::fire(Scene scene) {
  const Cannon cannon(std::move(scene), landscape_.world());
  const Setting setting = cannon.default_setting();
  const Prediction shot = predict(cannon, setting, {.ticks = ticks, .changes = true});
  note_missing(shot.missing);
  const End end = shot.entities.empty() ? End{} : shot.entities.front().end;
  const double miss = miss_of(end);
  if (miss > options_.tolerance || (!shot.self_damage && !ends_as_it_began(cannon, shot))) {
    return fail({Flaw::misfires, miss, end.position});
  }
  if (shot.self_damage) {
    return fail({Flaw::harms_itself, miss, end.position});
  }
  const std::optional<Scatter> scatter = steady_scatter(cannon, end);
  if (!scatter) {
    return std::nullopt;
  }
  Design design{.reachable = true,
                .scene = cannon.scene(),
                .corner = cannon.scene().body->from,
                .setting = setting,
                .end = end,
                .miss = miss,
                .scatter = *scatter,
                .tnt = shot.tnt_used,
                .warnings = shot.warnings};
  if (const PathPoint& contact = first_contact(shot.entities.front());
      contact.tick < end.tick - 1) {
    design.warnings.push_back(
        diagnostic("design_slides",
                   "This shot meets the terrain at {cell}, and slides from there to the target. "
                   "Leave the blocks there as they are, and fill the crater after each shot.",
                   {{"cell", cell_text(cell_at(contact.position))}}));
  }
  add_nearby(cannon, design);
  return design;
}

/// Each dial a step or two either way, and each pair of dials a step.
void Trials::add_nearby(const Cannon& cannon, Design& design) {
  std::set<Setting> settings;
  const std::vector<Dial>& dials = cannon.dials();
  for (std::size_t first = 0; first < dials.size(); ++first) {
    for (std::size_t second = first; second < dials.size(); ++second) {
      for (const auto& [one, other] :
           {std::pair{-1, 0}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
        Setting setting = design.setting;
        setting[first] += one;
        setting[second] += other;
        if (dials[first].offers(setting[first]) && dials[second].offers(setting[second])) {
          settings.insert(std::move(setting));
        }
      }
    }
  }
  settings.erase(design.setting);
  for (const Setting& setting : settings) {
    const Prediction shot = predict(cannon, setting, {.ticks = ticks});
    if (!shot.self_damage && !shot.entities.empty() &&
        miss_of(shot.entities.front().end) <= nearby_radius) {
      note_missing(shot.missing);
      design.nearby.push_back({setting, shot.entities.front().end});
    }
  }
  std::ranges::stable_sort(design.nearby, {},
                           [&](const NearbyShot& shot) { return miss_of(shot.end); });
  design.nearby.resize(std::min(design.nearby.size(), most_nearby));
}

std::optional<Design> Trials::first_good(Vec3 aim, Landing landing, std::size_t flights) {
  DesignOptions aimed = options_;
  aimed.target = aim;
  const std::vector<Candidate> list = candidates(pushes_, rules_, landscape_, aimed, landing);
  // Of too many, the cheapest are flown, and as many from the rest, which has the highest decks.
  const std::size_t stride = std::max<std::size_t>(1, 2 * list.size() / flights);
  int fired = 0;
  for (std::size_t index = 0; index < list.size() && fired < most_fired;
       index += index < flights / 2 ? 1 : stride) {
    control_.check();
    const Candidate& candidate = list[index];
    const std::optional<Setback> blocked = obstacle(candidate);
    std::optional<Drawing> drawing =
        !blocked || is_nearest(*blocked) ? find_room(candidate) : std::nullopt;
    if (drawing && blocked) {
      fail(*blocked);
    } else if (drawing) {
      ++fired;
      if (std::optional<Design> design = fire(scene_of(std::move(*drawing), candidate.stand))) {
        return design;
      }
    }
  }
  return std::nullopt;
}

std::optional<Design> Trials::find() {
  const Vec3 target = options_.target;
  std::optional<Design> design = first_good(target, Landing::on_arrival, most_flown);
  if (!design) {
    design = first_good(target, Landing::after_slide, most_flown_otherwise);
  }
  // A shot that is aimed past the target or under it may be stopped at it by a slope or a wall.
  const Vec3 way = target - options_.from.value_or(target);
  const Vec3 onward = Vec3{way.x, 0, way.z} * (1 / std::max(1.0, std::hypot(way.x, way.z)));
  constexpr auto overshoots =
      std::to_array<std::pair<double, double>>({{0, 1}, {0, -3}, {2, 0}, {2, -3}, {4, -7}});
  for (const auto& [beyond, above] : overshoots) {
    if (!design && setback_.flaw >= Flaw::blocked) {
      design = first_good(target + (onward * beyond) + Vec3{0, above, 0}, Landing::on_arrival,
                          most_flown_otherwise);
    }
  }
  return design;
}

}  // namespace tntaim::designing
