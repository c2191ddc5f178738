/// What a builder sets by hand on a machine, and whether the rest still stands as it was scanned.
#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"
#include "bridge/operations/operations.hpp"
#include "cannon/cannon_data.hpp"
#include "io/report/results_json.hpp"
#include "machinery/parts.hpp"
#include "tntaim/scan.hpp"
#include "world/cells.hpp"

namespace tntaim::bridge {
namespace {

using machinery::Part;
using machinery::Parts;
using machinery::Role;

/// A repeater's notch; or 1 for a lever that is on and a dispenser that holds TNT.
Json control_json(Cell cell, const Part& part, const Parts& parts, bool loaded) {
  Json object{{"cell", json_of(cell)}};
  if (part.role == Role::repeater) {
    object["kind"] = "repeater";
    object["value"] = parts.get(part, Property::delay);
  } else {
    object["kind"] = part.role == Role::lever ? "lever" : "dispenser";
    object["value"] = static_cast<int>(part.role == Role::lever ? part.on : loaded);
  }
  return object;
}

/// Every cell of every dial, since the builder may have changed any of them for an earlier shot;
/// and every other dispenser that must hold TNT.
Json controls_for(const Cannon& cannon, const Setting& setting) {
  const Parts& parts = Parts::of(cannon.rules().blocks);
  std::map<Cell, Json> controls;
  const auto holds_tnt = [](const machinery::Slot& slot) {
    return slot.count > 0 && slot.item == machinery::Item::tnt;
  };
  for (const auto& [cell, container] : cannon.data().wiring.value().stored.containers) {
    const Part& part = parts[cannon.world().at(cell).id];
    if (part.role == Role::dispenser && std::ranges::any_of(container.slots, holds_tnt)) {
      controls[cell] = control_json(cell, part, parts, true);
    }
  }
  const std::vector<std::vector<BlockFill>> changes = cannon.changes(setting);
  for (std::size_t i = 0; i < setting.size(); ++i) {
    const std::optional<std::size_t> own = cannon.dials()[i].machine_dial;
    if (!own) {
      continue;
    }
    std::map<Cell, StateId> changed;
    for (const BlockFill& fill : changes[i]) {
      changed[fill.cells.from] = find_block(fill.block, cannon.rules().blocks)->id;
    }
    int place = 0;
    for (const Cell cell : cannon.scene().dials[*own].cells) {
      const StateId state = changed.contains(cell) ? changed[cell] : cannon.world().at(cell).id;
      controls[cell] = control_json(cell, parts[state], parts, place++ < setting[i]);
    }
  }
  return list_of(controls, [](const auto& entry) { return entry.second; });
}

/// What no signal changes, and no piston moves.
bool is_fixed_wiring(const Part& part) {
  return part.is_diode() || part.is_container() || part.is_pressed_by_player() ||
         part.role == Role::dust || part.role == Role::redstone_torch;
}

/// Nothing for a cell in a chunk that is not loaded.
std::vector<Cell> rebuilt_cells(const Cannon& cannon, std::span<const CellRange> ranges,
                                const World& terrain) {
  const Parts& parts = Parts::of(cannon.rules().blocks);
  std::set<Cell> in_dials;
  bool levers_move_blocks = false;
  for (const MachineDial& dial : cannon.scene().dials) {
    in_dials.insert(dial.cells.begin(), dial.cells.end());
    levers_move_blocks = levers_move_blocks || dial.kind == MachineDialKind::levers;
  }
  const auto differs = [&](Cell cell) {
    const Block& saved = cannon.world().at(cell);
    const Block& real = terrain.at(cell);
    const Part& was = parts[saved.id];
    const Part& is = parts[real.id];
    if (!is_fixed_wiring(was) && !is_fixed_wiring(is)) {
      return !levers_move_blocks && real.id != StateId::unlisted &&
             (was.water != is.water || (was.role != is.role && (was.source || is.source)) ||
              saved.boxes.empty() != real.boxes.empty());
    }
    return was.role != is.role || was.side != is.side ||
           (was.role == Role::repeater && !in_dials.contains(cell) &&
            parts.get(was, Property::delay) != parts.get(is, Property::delay));
  };
  std::vector<Cell> cells;
  for (const CellRange& range : ranges) {
    for_each_cell(range, [&](Cell cell) {
      const Column* column = terrain.column(chunk_of(cell));
      if (column != nullptr && column->status != ColumnStatus::unloaded && differs(cell)) {
        cells.push_back(cell);
      }
    });
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

/// All of a scan's blocks. Of a written scene, those that fit within a scan's size.
std::vector<CellRange> ranges_to_compare(const Scene& scene) {
  std::vector<CellRange> ranges;
  double room = limits::copied_cells;
  for (const BlockFill& fill : scene.blocks) {
    if (volume(fill.cells) <= room) {
      room -= volume(fill.cells);
      ranges.push_back(fill.cells);
    }
  }
  return ranges;
}

}  // namespace

void load_ranges(std::span<const CellRange> ranges, Vec3 around, TerrainLoop& terrain) {
  std::set<Chunk> missing;
  for (const CellRange& range : ranges) {
    const Chunk last = chunk_of(range.to);
    for (int x = chunk_of(range.from).x; x <= last.x; ++x) {
      for (int z = chunk_of(range.from).z; z <= last.z; ++z) {
        if (terrain.world().column({x, z}) == nullptr) {
          missing.insert({x, z});
        }
      }
    }
  }
  terrain.load({missing.begin(), missing.end()}, around);
}

Json list_controls(Job& job) {
  const Cannon cannon = job.cannon();
  if (!cannon.scene().inputs) {
    refuse("not_a_machine", "This cannon is no machine. Scan it first.");
  }
  const std::vector<CellRange> ranges = ranges_to_compare(cannon.scene());
  load_ranges(ranges, start_of(cannon.scene()), job.terrain());
  const std::vector<Cell> rebuilt = rebuilt_cells(cannon, ranges, job.terrain().world());
  Json object;
  object["controls"] = controls_for(cannon, setting_of(job, cannon));
  object["rebuilt"] = rebuilt.size();
  if (!rebuilt.empty()) {
    object["first_rebuilt"] = json_of(rebuilt.front());
  }
  return object;
}

}  // namespace tntaim::bridge
