#include <algorithm>

#include "base/text.hpp"
#include "cannon/cannon_data.hpp"
#include "cannon/scan/steps.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::scanning {

int watched_ticks(const Scene& scene) {
  int last = 0;
  for (const Input& input : scene.inputs.value_or(std::vector<Input>{})) {
    last = std::max(last, input.tick);
  }
  return std::min(last + limits::scanned_ticks, limits::ticks);
}

Prediction fire(const Cannon& cannon, const Setting& setting, int ticks, const Control& control) {
  Prediction shot =
      predict(cannon, setting,
              {.ticks = ticks, .intact = true, .paths = Paths::all, .changes = true}, control);
  std::erase_if(shot.entities, [&](const Track& track) {
    return track.group != group_name(cannon.scene(), machine_group) || !track.source ||
           track.path.empty();
  });
  return shot;
}

Fired fire(Scene scene, const Control& control) {
  const Cannon cannon(std::move(scene));
  return {cannon, fire(cannon, cannon.default_setting(), watched_ticks(cannon.scene()), control)};
}

const machinery::Part& part_at(const Cannon& cannon, Cell cell) {
  return machinery::Parts::of(cannon.rules().blocks)[cannon.world().at(cell).id];
}

bool holds_items(const Cannon& cannon, Cell cell) {
  const std::optional<Wiring>& wiring = cannon.data().wiring;
  return wiring && wiring->stored.containers.contains(cell) &&
         std::ranges::any_of(wiring->stored.containers.at(cell).slots,
                             [](const machinery::Slot& slot) { return slot.count > 0; });
}

Cannon with_a_dial_each(Scene scene, MachineDialKind kind, std::span<const Cell> cells) {
  for (const Cell cell : cells) {
    scene.dials.push_back({cell_text(cell), kind, {cell}});
    scene.dials.back().weights.resize(kind == MachineDialKind::levers ? 1 : 0, 1);
  }
  return Cannon(std::move(scene));
}

void limit_controls(std::vector<Cell>& cells, std::vector<Diagnostic>& warnings) {
  if (std::ssize(cells) > limits::scanned_controls) {
    cells.resize(limits::scanned_controls);
    warnings.push_back(
        diagnostic("scan_too_many_controls",
                   "Only {limit} repeaters and as many levers were tried. The rest are in no dial.",
                   {{"limit", std::to_string(limits::scanned_controls)}}));
  }
}

}  // namespace tntaim::scanning
