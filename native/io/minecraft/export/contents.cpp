#include <algorithm>
#include <map>

#include "io/minecraft/export/formats.hpp"
#include "world/cells.hpp"

namespace tntaim::exports {

Cell Contents::place_of(Cell cell) const {
  const Cell corner = plan.bounds.from;
  return {cell.x - corner.x, cell.y - corner.y, cell.z - corner.z};
}

std::size_t Contents::index_of(Cell cell) const {
  const Cell at = place_of(cell);
  const int index = (((at.y * size.z) + at.z) * size.x) + at.x;
  return static_cast<std::size_t>(index);
}

Contents::Contents(const Plan& source, const SavedForm& saved_form)
    : plan(source),
      form(saved_form),
      size(place_of(plan.bounds.to) + Cell{1, 1, 1}),
      palette{air_block().get()},
      cells(index_of(plan.bounds.to) + 1),
      is_ground(cells.size()) {
  for_each_cell(plan.bounds, [&](Cell cell) {
    is_ground[index_of(cell)] = plan.ground && cell.y < *plan.ground;
  });
  struct Known {
    std::uint32_t index = 0;
    bool has_entity = false;
  };
  std::map<const Block*, Known> known;
  // An old game may have one state for two of today's.
  std::map<std::string, std::uint32_t> indices;
  for (const Layer& layer : plan.layers) {
    for (const Cell cell : layer.clear) {
      is_ground[index_of(cell)] = false;
    }
    for (const PlannedBlock& planned : layer.blocks) {
      const Block& block = *planned.block;
      Known& facts = known[&block];
      if (facts.index == 0) {
        const auto [entry, added] = indices.try_emplace(form.state(block).text(), palette.size());
        if (added) {
          palette.push_back(&block);
        }
        facts = {entry->second, !form.entity_id(block).empty()};
      }
      cells[index_of(planned.cell)] = facts.index;
      is_ground[index_of(planned.cell)] = false;
      if (facts.has_entity) {
        entities.push_back(&planned);
      }
    }
  }
  std::map<Cell, std::size_t> turns;
  for (std::size_t i = 0; i < plan.hoppers.size(); ++i) {
    turns[plan.hoppers[i]] = i + 1;
  }
  std::ranges::stable_sort(entities, {}, [&](const PlannedBlock* planned) {
    const auto turn = turns.find(planned->cell);
    return turn == turns.end() ? 0 : turn->second;
  });
}

}  // namespace tntaim::exports
