#include "cannon/machine_edits.hpp"

#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cannon/edits.hpp"
#include "cannon/spelling.hpp"

namespace tntaim {
namespace {

bool is_payload(std::string_view name) { return lower_case(name) == "payload"; }

void require_machine(const Scene& scene) {
  if (!scene.inputs) {
    refuse("edit_needs_machine",
           "Only a scanned cannon has dials made of blocks. Change this one with range or "
           "switches.");
  }
}

MachineDial& dial_named(Scene& scene, std::string_view name) {
  if (const std::optional<std::size_t> index = find_named(scene.dials, name)) {
    return scene.dials[*index];
  }
  std::vector<std::string> names(scene.dials.size());
  std::ranges::transform(scene.dials, names.begin(), &MachineDial::name);
  refuse("no_such_machine_dial", "There is no dial \"{dial}\". The dials are: {choices}.",
         {{"dial", excerpt(name)}, {"choices", names.empty() ? "-" : joined(names)}});
}

MachineDialKind kind_at(const Cannon& machine, Cell cell) {
  const std::string_view block = machine.world().at(cell).name();
  if (block != "repeater" && block != "dispenser" && block != "lever") {
    refuse("not_a_control",
           "The scan has {block} at {cell}. A dial is made of repeaters, dispensers or levers.",
           {{"block", std::string(block)}, {"cell", cell_text(cell)}});
  }
  if (block == "repeater") {
    return MachineDialKind::repeaters;
  }
  return block == "lever" ? MachineDialKind::levers : MachineDialKind::dispensers;
}

/// Out of the payload and every dial.
void take_out(Scene& scene, Cell cell) {
  std::erase(scene.payload, cell);
  for (MachineDial& dial : scene.dials) {
    const auto found = std::ranges::find(dial.cells, cell);
    if (found != dial.cells.end()) {
      if (!dial.weights.empty()) {
        dial.weights.erase(dial.weights.begin() + (found - dial.cells.begin()));
      }
      dial.cells.erase(found);
    }
  }
  std::erase_if(scene.dials, [](const MachineDial& dial) { return dial.cells.empty(); });
}

}  // namespace

Scene with_cell_added(const Cannon& machine, const std::string& dial, Cell cell) {
  Scene scene = machine.scene();
  require_machine(scene);
  take_out(scene, cell);
  if (is_payload(dial)) {
    if (machine.world().at(cell).air) {
      refuse("no_payload_there", "The scan has only air at {cell}. Name a dispenser, TNT or sand.",
             {{"cell", cell_text(cell)}});
    }
    scene.payload.push_back(cell);
    return scene;
  }
  if (!find_named(scene.dials, dial)) {
    require_plain_name(dial);
    scene.dials.push_back({dial, kind_at(machine, cell)});
  }
  MachineDial& grown = dial_named(scene, dial);
  grown.cells.push_back(cell);
  if (grown.kind == MachineDialKind::levers) {
    grown.weights.push_back(1);
  }
  return scene;
}

Scene with_cell_removed(Scene machine, std::string_view dial, std::optional<Cell> cell) {
  require_machine(machine);
  const std::vector<Cell> cells =
      is_payload(dial) ? machine.payload : dial_named(machine, dial).cells;
  if (cell && std::ranges::count(cells, *cell) == 0) {
    refuse("cell_not_in_dial", "{cell} is not part of {dial}, so nothing was changed.",
           {{"cell", cell_text(*cell)}, {"dial", excerpt(dial)}});
  }
  for (const Cell each : cell ? std::vector{*cell} : cells) {
    take_out(machine, each);
  }
  return machine;
}

Scene with_dial_renamed(Scene machine, std::string_view dial, const std::string& name) {
  require_plain_name(name);
  if (is_payload(name)) {
    refuse("reserved_dial_name", "A dial cannot be named payload. Choose another word.");
  }
  dial_named(machine, dial).name = name;
  return machine;
}

Scene with_weights(Scene machine, std::string_view dial, std::vector<int> weights) {
  MachineDial& levers = dial_named(machine, dial);
  if (levers.kind != MachineDialKind::levers || levers.cells.size() != weights.size()) {
    refuse("weights_for_levers", "{dial} has {count} levers. Give one number for each.",
           {{"dial", levers.name}, {"count", std::to_string(levers.weights.size())}});
  }
  levers.weights = std::move(weights);
  return machine;
}

}  // namespace tntaim
