#include "tntaim/scan.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "cannon/cannon_data.hpp"
#include "cannon/scan/findings.hpp"
#include "cannon/scan/steps.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

using machinery::Role;
using namespace scanning;

/// A lone repeater before a charge is mostly there to carry the signal, and as a dial it makes a
/// solve four times as long. It is one only while there are no more settings than this.
constexpr double settings_to_spare = 5'000;

/// Levers are tried this far outside the body, whether or not they seem wired to it.
constexpr int lever_margin = 16;

/// Buttons first.
std::vector<Cell> controls_of(const Cannon& cannon, const std::optional<CellRange>& within) {
  const machinery::Parts& parts = machinery::Parts::of(cannon.rules().blocks);
  Level level(cannon.world());
  std::vector<Cell> controls;
  level.for_each_block(within.value_or(level.bounds()), feature::any,
                       [&](Cell cell, const Block& block) {
                         if (parts[block.id].is_pressed_by_player()) {
                           controls.push_back(cell);
                         }
                       });
  std::ranges::sort(controls, {}, [&](Cell cell) {
    return std::pair(part_at(cannon, cell).role == Role::lever, cell);
  });
  return controls;
}

void require_released(const Cannon& cannon, Cell input) {
  if (const machinery::Part& part = part_at(cannon, input); part.on && part.role != Role::lever) {
    refuse("input_is_pressed",
           "The {block} at {cell} is pressed, so the build is in mid-motion. Save or scan it again "
           "once it is at rest.",
           {{"block", std::string(cannon.world().at(input).name())}, {"cell", cell_text(input)}});
  }
}

void warn_of_missing_floor(const Cannon& cannon, const WiredCells& wired, int lowest_y,
                           std::vector<Diagnostic>& warnings) {
  std::vector<Cell> cells = wired.parts;
  cells.insert(cells.end(), wired.spaces.begin(), wired.spaces.end());
  std::erase_if(cells, [&](Cell cell) {
    const machinery::Part& part = part_at(cannon, cell);
    return cell.y != lowest_y ||
           (part.role != Role::dust && part.role != Role::water && !part.is_diode());
  });
  if (!cells.empty()) {
    const Cell cell = std::ranges::min(cells);
    warnings.push_back(diagnostic(
        "scan_no_floor",
        R"(Nothing is under the {block} at {cell}, so the build lacks its floor. Stand it in a )"
        R"(world with --world, or in a scene that has "ground": {y}.)",
        {{"block", std::string(cannon.world().at(cell).name())},
         {"cell", cell_text(cell)},
         {"y", std::to_string(lowest_y)}}));
  }
}

double settings_of(const Cannon& cannon) {
  double settings = 1;
  for (const Dial& dial : cannon.dials()) {
    settings *= dial.size();
  }
  return settings;
}

class DialScan {
 public:
  DialScan(Scanned& result, const WiredCells& wired, const Control& control)
      : scene_(result.scene),
        warnings_(result.warnings),
        wired_(wired),
        control_(control),
        built_(fire(scene_, control)) {}

  /// If the input was picked as the first of `controls`, all the others must be dials.
  void run(std::span<const Cell> controls) {
    warnings_.insert(warnings_.end(), built_.shot.warnings.begin(), built_.shot.warnings.end());
    const std::vector<Lever> levers = try_levers(built_, other_levers(), control_);
    if (std::ranges::count_if(controls, [&](Cell cell) {
          return std::ranges::count(levers, cell, &Lever::cell) == 0;
        }) > 1) {
      refuse_choice_of_input(built_.cannon.world(), controls);
    }
    const Fired full = fire_everything(levers);
    Payload payload = find_payload(built_, control_);
    if (!payload.is_thrown) {
      // As it stands the build may be set to throw nothing.
      Payload better = find_payload(full, control_);
      payload = better.is_thrown || payload.sources.empty() ? std::move(better) : payload;
    }
    std::set<Cell> gated;
    const std::vector<MachineDial> switches = lever_dials(full, levers, payload);
    for (const Lever& lever : levers) {
      if (std::ranges::none_of(payload.sources,
                               [&](Cell at) { return lever.gated.contains(at); })) {
        gated.insert(lever.gated.begin(), lever.gated.end());
      }
    }
    scene_.dials = count_dials(built_.cannon, full, gated, payload);
    scene_.dials.insert(scene_.dials.end(), switches.begin(), switches.end());
    name_dials();
    add_delays(find_delays(full, payload, warnings_, control_));
    add_payload(payload);
    if (!left_out_.empty()) {
      warnings_.push_back(diagnostic(
          "scan_left_out",
          "These also change the shot, but were made no dials, to keep the search short: {cells}.",
          {{"cells", cells_text(left_out_)}}));
    }
  }

 private:
  std::vector<Cell> other_levers() {
    std::vector<Cell> levers;
    for (const Cell cell :
         controls_of(built_.cannon, grown(scene_.body.value_or(CellRange{}), lever_margin))) {
      if (part_at(built_.cannon, cell).role == Role::lever &&
          std::ranges::count(scene_.inputs.value_or(std::vector<Input>{}), cell, &Input::press) ==
              0) {
        levers.push_back(cell);
      }
    }
    limit_controls(levers, warnings_);
    return levers;
  }

  /// With every bank open and every empty dispenser loaded, if the build can be run like that.
  Fired fire_everything(std::span<const Lever> levers) {
    try {
      const Cannon open(with_banks_open(built_.cannon, levers));
      Scene scene = open.scene();
      std::set<Cell> firing;
      for (const Track& track : built_.shot.entities) {
        firing.insert(*track.source);
      }
      for (const Cell cell : wired_.parts) {
        if (part_at(built_.cannon, cell).role == Role::dispenser &&
            !holds_items(built_.cannon, cell) && !firing.contains(cell)) {
          scene.blocks.push_back({{cell, cell}, open.world().at(cell).state, {{"tnt", 64}}});
        }
      }
      return scene == scene_ ? built_ : fire(std::move(scene), control_);
    } catch (const InputError&) {
      return built_;
    }
  }

  /// "charge", "charge2", and so on.
  void name_dials() {
    while (std::ssize(scene_.dials) > limits::machine_dials) {
      left_out_.push_back(scene_.dials.back().cells.front());
      scene_.dials.pop_back();
    }
    for (MachineDial& dial : std::span(scene_.dials).subspan(named_)) {
      const int number = ++names_[dial.name];
      dial.name += number > 1 ? std::to_string(number) : "";
    }
    named_ = scene_.dials.size();
  }

  void add_delays(const std::vector<Delay>& delays) {
    double settings = settings_of(Cannon(scene_));
    for (const auto& [repeaters, only_charges] : delays) {
      const double more = settings * static_cast<double>((3 * repeaters.size()) + 1);
      if (only_charges && repeaters.size() == 1 && more > settings_to_spare) {
        left_out_.push_back(repeaters.front());
      } else {
        scene_.dials.push_back({"delay", MachineDialKind::repeaters, repeaters});
        settings = more;
      }
    }
    name_dials();
    if (settings > limits::simulated_settings) {
      warnings_.push_back(diagnostic(
          "scan_many_settings",
          "The dials have more than {limit} settings, too many to search. Hold or remove some.",
          {{"limit", std::to_string(limits::simulated_settings)}}));
    }
  }

  void add_payload(const Payload& payload) {
    scene_.payload = {payload.cells.begin(), payload.cells.end()};
    if (!payload.cells.empty() && !scene_.origin && !scene_.facing) {
      scene_.origin = cell_at(payload.start);
      scene_.facing = payload.facing;
    }
    if (built_.shot.entities.empty()) {
      warnings_.push_back(
          diagnostic("scan_fires_nothing",
                     "As the build stands, this input lights no TNT and drops no sand. Check that "
                     "it is the right one, and that the dispensers are loaded."));
    } else if (!payload.is_thrown) {
      warnings_.push_back(
          diagnostic("scan_throws_nothing",
                     "Nothing leaves the cannon, so the payload is a guess: what appears last."));
    }
  }

  Scene& scene_;
  std::vector<Diagnostic>& warnings_;
  const WiredCells& wired_;
  const Control& control_;
  Fired built_;
  std::vector<Cell> left_out_;
  std::map<std::string, int> names_;
  std::size_t named_ = 0;
};

}  // namespace

Scanned scan(Scene scene, const ScanOptions& options, const Control& control) {
  std::vector<Input> inputs = scene.inputs.value_or(std::vector<Input>{});
  if (options.find_dials) {
    scene.dials.clear();
    scene.payload.clear();
  }
  scene.inputs.emplace();
  const Cannon still(scene);

  std::vector<Cell> controls;
  if (options.press) {
    inputs = {{0, *options.press}};
  } else if (inputs.empty()) {
    controls = controls_of(still, options.within);
    const auto is_lever = [&](std::size_t i) {
      return part_at(still, controls[i]).role == Role::lever;
    };
    if (controls.size() != 1 &&
        (controls.empty() || !options.find_dials || is_lever(0) || !is_lever(1))) {
      refuse_choice_of_input(still.world(), controls);
    }
    inputs = {{0, controls.front()}};
  }
  scene.inputs = inputs;
  check_scene(scene);

  std::vector<Cell> pressed(inputs.size());
  std::ranges::transform(inputs, pressed.begin(), &Input::press);
  Level level(still.world());
  const WiredCells wired = walk_wiring(level, machinery::Parts::of(still.rules().blocks), pressed,
                                       limits::copied_cells, control);
  require_released(still, pressed.front());
  if (!scene.body) {
    scene.body = find_body(still, wired);
  }

  Scanned result{std::move(scene)};
  const std::optional<double> ground = result.scene.ground;
  if (!ground) {
    warn_of_missing_floor(still, wired, level.bounds().from.y, result.warnings);
  }
  if (!options.find_dials) {
    return result;
  }
  // A build that was saved without its floor will be stood on one.
  result.scene.ground = ground.value_or(level.bounds().from.y);
  DialScan(result, wired, control).run(controls);
  result.scene.ground = ground;
  result.findings = findings_of(Cannon(result.scene));
  return result;
}

}  // namespace tntaim
