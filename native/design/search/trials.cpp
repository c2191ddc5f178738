#include "design/search/trials.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "base/text.hpp"
#include "world/cells.hpp"

namespace tntaim::designing {
namespace {

/// What is promised is 95%. Few shots are fired, so more is asked of them.
constexpr double wanted_chance = 0.985;
constexpr int first_shots = 24;
// These bound the time that a hopeless target takes.
constexpr std::size_t most_flown = 8000;
constexpr int most_fired = 30;
constexpr std::size_t most_nearby = 8;
/// The shot bursts in tick 166, and the wiring is at rest before that.
constexpr int ticks = 200;

double length_of(Vec3 way) { return std::sqrt(dot(way, way)); }

/// Where a block first took a part of its velocity.
Vec3 first_contact(const Track& track) {
  const auto stopped =
      std::ranges::adjacent_find(track.path, [](const PathPoint& before, const PathPoint& after) {
        const auto lost = [&](int axis) {
          return before.velocity[axis] != 0 && after.velocity[axis] == 0;
        };
        return lost(0) || lost(1) || lost(2);
      });
  return stopped == track.path.end() ? track.end.position : std::next(stopped)->position;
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

bool Trials::fail(const Setback& setback) {
  if (setback.flaw > setback_.flaw ||
      (setback.flaw == setback_.flaw && setback.miss < setback_.miss)) {
    setback_ = setback;
  }
  return false;
}

double Trials::miss_of(const End& end) const {
  return end.event == Event::explode ? length_of(end.position - options_.target)
                                     : std::numeric_limits<double>::infinity();
}

Prediction Trials::run(const Cannon& cannon, const Setting& setting,
                       const PredictOptions& options) {
  Prediction shot = predict(cannon, setting, options, control_);
  if (missing_.empty()) {
    missing_ = shot.missing;
  }
  return shot;
}

/// Flies the payload alone, which is far cheaper than the machine: first without a kick, then with
/// one to each side.
bool Trials::has_clear_way(const Candidate& candidate) {
  constexpr int kicks = 8;
  Scene scene = empty_;
  Group& shot =
      scene.groups.emplace_back(Group{.name = "shot",
                                      .payload = true,
                                      .positions = {candidate.stand.muzzle(candidate.layout)},
                                      .velocities = {candidate.velocity},
                                      .power = 0});
  for (int kick = 0; kick <= kicks; ++kick) {
    const Prediction flight =
        run(Cannon(scene, landscape_.world(), rules_), {}, {.ticks = ticks, .intact = true});
    const Track& track = flight.entities.front();
    if (const double miss = miss_of(track.end); miss > options_.tolerance) {
      return fail(
          {Flaw::blocked, length_of(track.end.position - options_.target), first_contact(track)});
    }
    const Vec3 kicked = priming_velocity(static_cast<double>(kick % kicks) / kicks, rules_);
    shot.velocities = {candidate.velocity + Vec3{kicked.x, 0, kicked.z}};
  }
  return true;
}

std::optional<Drawing> Trials::find_room(const Candidate& candidate) {
  Drawing drawing = draw(candidate.layout);
  const auto in_world = [&](const auto& entry) {
    const int y = candidate.stand.cell(entry.first).y;
    return y >= rules_.world_bottom && y < rules_.world_top;
  };
  if (!landscape_.settle(drawing.blocks, candidate.stand, options_.from) ||
      !std::ranges::all_of(drawing.blocks, in_world)) {
    fail({Flaw::no_room});
    return std::nullopt;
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

std::optional<Design> Trials::fire(Scene scene) {
  const Cannon cannon(std::move(scene), landscape_.world());
  const Setting setting = cannon.default_setting();
  const Prediction shot = run(cannon, setting, {.ticks = ticks, .changes = true});
  const End end = shot.entities.empty() ? End{} : shot.entities.front().end;
  const double miss = miss_of(end);
  if (miss > options_.tolerance || (!shot.self_damage && !ends_as_it_began(cannon, shot))) {
    fail({Flaw::misfires, miss, end.position});
    return std::nullopt;
  }
  if (shot.self_damage) {
    fail({Flaw::harms_itself, miss, end.position});
    return std::nullopt;
  }
  Spread shots;
  for (const int count : {std::min(first_shots, options_.shots), options_.shots}) {
    shots =
        spread(cannon, setting,
               {.target = Target{options_.target},
                .radius = options_.tolerance,
                .shots = count,
                .seed = options_.seed,
                .ticks = ticks},
               {.pool = control_.pool, .cancel = control_.cancel, .deadline = control_.deadline});
    const bool falls_short =
        std::ranges::find(shots.warnings, "short_shots", &Diagnostic::code) != shots.warnings.end();
    if (falls_short || shots.scatter.hit_chance < wanted_chance) {
      fail({falls_short ? Flaw::harms_itself : Flaw::scatters, shots.scatter.radius95,
            end.position});
      return std::nullopt;
    }
  }
  if (missing_.empty()) {
    missing_ = shots.missing;
  }
  Design design{.reachable = true,
                .scene = cannon.scene(),
                .corner = cannon.scene().body->from,
                .setting = setting,
                .end = end,
                .miss = miss,
                .scatter = shots.scatter,
                .tnt = shot.tnt_used,
                .warnings = shot.warnings};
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
    const Prediction shot = run(cannon, setting, {.ticks = ticks});
    if (!shot.self_damage && !shot.entities.empty() &&
        shot.entities.front().end.event == Event::explode) {
      design.nearby.push_back({setting, shot.entities.front().end});
    }
  }
  std::ranges::stable_sort(design.nearby, {},
                           [&](const NearbyShot& shot) { return miss_of(shot.end); });
  design.nearby.resize(std::min(design.nearby.size(), most_nearby));
}

std::optional<Design> Trials::first_good(const std::vector<Candidate>& candidates) {
  // Of too many, take all the cheap half and a sample of the rest, which has the highest decks.
  const std::size_t stride = std::max<std::size_t>(1, 2 * candidates.size() / most_flown);
  int fired = 0;
  for (std::size_t index = 0; index < candidates.size() && fired < most_fired && missing_.empty();
       index += index < most_flown / 2 ? 1 : stride) {
    control_.check();
    const Candidate& candidate = candidates[index];
    std::optional<Drawing> drawing = find_room(candidate);
    if (!drawing || !has_clear_way(candidate)) {
      continue;
    }
    ++fired;
    if (std::optional<Design> design = fire(scene_of(std::move(*drawing), candidate.stand))) {
      return design;
    }
  }
  return std::nullopt;
}

std::optional<Design> Trials::find() {
  const auto best = [&](Landing landing) {
    return first_good(candidates(pushes_, rules_, landscape_, options_, landing));
  };
  if (std::optional<Design> design = best(Landing::on_arrival)) {
    return design;
  }
  std::optional<Design> design = best(Landing::after_slide);
  if (design) {
    design->warnings.push_back(
        diagnostic("design_slides",
                   "This shot lands early and slides to the target. Keep the ground before the "
                   "target level, and fill its crater after each shot."));
  }
  return design;
}

}  // namespace tntaim::designing
