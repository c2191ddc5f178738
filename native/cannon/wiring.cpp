#include "cannon/wiring.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "machinery/matter/containers.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

using machinery::Part;
using machinery::Parts;
using machinery::Role;

std::string place_of(std::string_view list, std::size_t index, std::string_view key = {}) {
  return std::string(list) + '[' + std::to_string(index) + ']' + std::string(key);
}

/// A stack that is too large for one slot goes on in the next.
machinery::Container contents_of(const BlockFill& fill, std::size_t index, const Part& part,
                                 machinery::Items& items) {
  const auto size = static_cast<std::size_t>(machinery::slot_count(part));
  machinery::Container container;
  for (const ItemStack& stack : fill.items) {
    const machinery::Item item = items.add(stack.item);
    int left = stack.count;
    do {
      if (container.slots.size() == size) {
        refuse("items_do_not_fit",
               "The items of {where} do not fit into {block}, which has {slots} slots. Give fewer, "
               "or give them to a dispenser, dropper, hopper, barrel or chest.",
               {{"where", place_of("blocks", index)},
                {"block", fill.block},
                {"slots", std::to_string(size)}});
      }
      container.slots.push_back({item, std::min(left, items.limit(item))});
      left -= container.slots.back().count;
    } while (left > 0);
  }
  container.slots.resize(size);
  return container;
}

class WiringPlan {
 public:
  explicit WiringPlan(Cannon::Data& data)
      : data_(data), parts_(Parts::of(data.setup.rules.blocks)), wiring_(data.wiring.emplace()) {}

  void add_blocks(std::span<const BlockRef> blocks) {
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      const BlockFill& fill = data_.scene.blocks[i];
      const Part& part = parts_[blocks[i]->id];
      if (fill.output != 0 && part.role != Role::comparator) {
        refuse("output_without_comparator",
               R"({where} has an "output", which only a comparator stores. Leave it out.)",
               {{"where", place_of("blocks", i)}});
      }
      if (part.is_container() || part.role == Role::comparator || !fill.items.empty()) {
        store(fill, part, contents_of(fill, i, part, wiring_.items));
      }
      if (part.source || part.is_container() || part.is_piston() || part.role == Role::tnt) {
        wiring_.body = enclosing(wiring_.body, grown(fill.cells, 2));
      }
      wiring_.has_sensors = wiring_.has_sensors || part.is_sensor();
      if (part.role == Role::moving && &at(fill.cells.from) == &part) {
        refuse("machine_in_motion",
               "{where} is a moving piston at {cell}, and what it carries is not known. Save the "
               "build while it is at rest.",
               {{"where", place_of("blocks", i)}, {"cell", cell_text(fill.cells.from)}});
      }
    }
    wiring_.body = data_.scene.body.value_or(wiring_.body);
  }

  void add_inputs(const std::vector<Input>& inputs) {
    wiring_.inputs = inputs;
    std::ranges::stable_sort(wiring_.inputs, {}, &Input::tick);
  }

  void add_payload() {
    const Scene& scene = data_.scene;
    wiring_.payload = scene.payload;
    std::ranges::sort(wiring_.payload);
    wiring_.aims_at_leavers =
        scene.payload.empty() && std::ranges::none_of(scene.groups, &Group::payload);
    if (!scene.payload.empty()) {
      const Cell cell = scene.payload.front();
      const Part& part = at(cell);
      wiring_.muzzle = corner_of(part.role == Role::dispenser ? cell + part.side : cell);
    } else if (scene.origin) {
      wiring_.muzzle = corner_of(*scene.origin);
    } else if (!is_empty(wiring_.body)) {
      wiring_.muzzle = (corner_of(wiring_.body.from) + corner_of(wiring_.body.to)) * 0.5;
    }
    wiring_.muzzle = wiring_.muzzle + Vec3{0.5, 0, 0.5};
  }

 private:
  [[nodiscard]] const Part& at(Cell cell) const { return parts_[data_.setup.world.at(cell).id]; }

  /// Into those cells of the fill that no later one gave another kind of block.
  void store(const BlockFill& fill, const Part& part, const machinery::Container& contents) {
    storing_cells_ += volume(fill.cells);
    if (storing_cells_ > limits::containers) {
      refuse("too_many_containers",
             "The blocks hold more than {limit} containers and comparators. Use fewer.",
             {{"limit", std::to_string(limits::containers)}, {"where", "blocks"}});
    }
    machinery::StoredData& stored = wiring_.stored;
    for_each_cell(fill.cells, [&](Cell cell) {
      if (at(cell).kind != part.kind) {
        return;
      }
      if (part.role == Role::comparator) {
        stored.comparator_outputs[cell] = fill.output;
      } else if (stored.containers.insert_or_assign(cell, contents).second &&
                 part.role == Role::hopper) {
        stored.hoppers.push_back(cell);
      }
    });
  }

  Cannon::Data& data_;
  const Parts& parts_;
  Wiring& wiring_;
  double storing_cells_ = 0;
};

}  // namespace

void require_no_machine(const Cannon& cannon) {
  if (cannon.scene().inputs) {
    refuse(
        "not_for_machines",
        "This cannon fires from its own blocks, so its shot cannot be spawned, or checked against "
        "a real one. Press its button instead.");
  }
}

void plan_wiring(Cannon::Data& data, std::span<const BlockRef> blocks) {
  const Scene& scene = data.scene;
  if (!scene.inputs) {
    if (!scene.dials.empty() || !scene.payload.empty()) {
      refuse("machine_without_inputs",
             R"(The scene has "{where}", but its blocks are live only if it has "inputs". Add the )"
             "button or lever that fires it.",
             {{"where", scene.dials.empty() ? "payload" : "dials"}});
    }
    return;
  }
  WiringPlan plan(data);
  plan.add_blocks(blocks);
  plan.add_inputs(*scene.inputs);
  plan.add_payload();
}

}  // namespace tntaim
