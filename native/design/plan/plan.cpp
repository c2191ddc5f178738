#include "tntaim/plan.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "cannon/cannon_data.hpp"
#include "design/plan/materials.hpp"
#include "world/states.hpp"

namespace tntaim {
namespace {

CellRange bounds_of(std::span<const BlockFill> fills) {
  CellRange bounds = no_cells;
  for (const BlockFill& fill : fills) {
    bounds = enclosing(bounds, fill.cells);
  }
  if (volume(bounds) > limits::plan_cells) {
    refuse("plan_too_large",
           "The blocks span {cells} cells, and a plan holds at most {limit}. Give the scene a "
           "\"body\" around the cannon alone.",
           {{"cells", rounded_text(volume(bounds), 0)},
            {"limit", std::to_string(limits::plan_cells)}});
  }
  return bounds;
}

std::vector<Diagnostic> omissions(const Scene& scene) {
  std::vector<Diagnostic> warnings;
  if (!scene.groups.empty()) {
    warnings.push_back(diagnostic("not_wired",
                                  "The scene's groups are entities, not blocks, so what fires them "
                                  "is not in the build. Wire it yourself, or use tntaim design."));
  }
  if (scene.body && std::ranges::any_of(scene.blocks, [&](const BlockFill& fill) {
        return fill.block != "air" && common(fill.cells, *scene.body) != fill.cells;
      })) {
    warnings.push_back(
        diagnostic("scenery_left_out",
                   "The blocks outside the body, {from} to {to}, are scenery and were left out.",
                   {{"from", cell_text(scene.body->from)}, {"to", cell_text(scene.body->to)}}));
  }
  return warnings;
}

class Planner {
 public:
  /// As a machine, the blocks get their contents slot by slot, just as in a run.
  Planner(const Scene& scene, std::vector<BlockFill> fills)
      : cannon_({.game = scene.game,
                 .height = scene.height,
                 .blocks = std::move(fills),
                 .inputs = std::vector<Input>{}}),
        filled_(filled_cells(cannon_.scene())),
        wiring_(*cannon_.data().wiring) {}

  [[nodiscard]] const std::vector<Cell>& hoppers() const { return wiring_.stored.hoppers; }

  Layer layer(const CellRange& bounds, int y) {
    Layer layer{y};
    for (int z = bounds.from.z; z <= bounds.to.z; ++z) {
      for (int x = bounds.from.x; x <= bounds.to.x; ++x) {
        const Cell cell{x, y, z};
        if (!cannon_.world().at(cell).air) {
          layer.blocks.push_back(planned(cell));
        } else if (!filled_.at(cell).air) {
          layer.clear.push_back(cell);
        }
      }
    }
    return layer;
  }

 private:
  /// Stone wherever the scene says anything, air included.
  static World filled_cells(const Scene& scene) {
    const BlockRef stone = find_block("stone");
    std::vector<World::Fill> fills;
    for (const BlockFill& fill : scene.blocks) {
      fills.push_back({fill.cells, stone});
    }
    return World().with_blocks(fills);
  }

  PlannedBlock planned(Cell cell) {
    const BlockRef& block = States::of(cannon_.rules().blocks).block(cannon_.world().at(cell).id);
    const auto [known, added] = items_.try_emplace(block->id);
    if (added) {
      known->second = item_for(*block);
    }
    PlannedBlock result{cell, block, known->second};
    const machinery::StoredData& stored = wiring_.stored;
    if (const auto found = stored.containers.find(cell); found != stored.containers.end()) {
      for (const machinery::Slot& slot : found->second.slots) {
        result.contents.push_back(
            {slot.count > 0 ? wiring_.items.name(slot.item) : "air", slot.count});
      }
      while (!result.contents.empty() && result.contents.back().count == 0) {
        result.contents.pop_back();
      }
    }
    if (const auto found = stored.comparator_outputs.find(cell);
        found != stored.comparator_outputs.end()) {
      result.output = found->second;
    }
    return result;
  }

  Cannon cannon_;
  World filled_;
  const Wiring& wiring_;
  std::map<StateId, std::string> items_;
};

}  // namespace

Scene with_setting(const Cannon& cannon, const Setting& setting) {
  Scene scene = cannon.scene();
  for (const std::vector<BlockFill>& changes : cannon.changes(setting)) {
    scene.blocks.insert(scene.blocks.end(), changes.begin(), changes.end());
  }
  return scene;
}

Plan plan(const Scene& scene) {
  check_scene(scene);
  std::vector<BlockFill> fills = without_scenery(scene).blocks;
  Plan made{.game = scene.game,
            .bounds = bounds_of(fills),
            .ground = scene.ground,
            .warnings = omissions(scene)};
  if (!fills.empty()) {
    Planner planner(scene, std::move(fills));
    for (int y = made.bounds.from.y; y <= made.bounds.to.y; ++y) {
      made.layers.push_back(planner.layer(made.bounds, y));
    }
    made.hoppers = planner.hoppers();
  }
  if (std::ranges::all_of(made.layers, [](const Layer& layer) { return layer.blocks.empty(); })) {
    refuse("nothing_to_build",
           "This cannon has no blocks of its own, so there is nothing to build. For one that has, "
           "use tntaim design.");
  }
  made.materials = count_materials(made.layers);
  return made;
}

std::vector<Material> materials(const Scene& scene) { return plan(scene).materials; }

}  // namespace tntaim
