#include "io/minecraft/schematic/paste.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/minecraft/schematic/formats.hpp"
#include "machinery/matter/containers.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

using machinery::Part;
using machinery::Parts;
using machinery::Role;

constexpr std::size_t longest_name = 128;

[[noreturn]] void refuse_motion(std::string_view what, Cell cell) {
  refuse("schematic_in_motion",
         "The schematic was saved in mid-motion: it has {what} at {cell}. Let the build come to "
         "rest, and save it again.",
         {{"what", std::string(what)}, {"cell", cell_text(cell)}});
}

/// Formats spell some keys in two ways.
std::optional<Nbt> either(const Nbt& holder, std::string_view name, std::string_view other) {
  const std::optional<Nbt> found = holder.find(name);
  return found ? found : holder.find(other);
}

std::string name_in(const Nbt& id) {
  std::string_view name = id.text();
  constexpr std::string_view vanilla = "minecraft:";
  name.remove_prefix(name.starts_with(vanilla) ? vanilla.size() : 0);
  if (name.size() > longest_name ||
      !std::ranges::all_of(name, [](char letter) { return letter > ' ' && letter <= '~'; })) {
    refuse_damaged("\"" + excerpt(name) + "\" is no name of an item or an entity");
  }
  return std::string(name);
}

/// By slot. Gives whether a count had to be mended.
bool read_items(const Nbt& data, const Part& container, std::vector<ItemStack>& slots) {
  const ItemStack gap{"air", 0};
  slots.assign(static_cast<std::size_t>(machinery::slot_count(container)), gap);
  bool mended = false;
  for_each_in(data, "Items", [&](const Nbt& stack) {
    const std::optional<Nbt> id = stack.find("id");
    const std::optional<Nbt> slot = stack.find("Slot");
    const std::optional<Nbt> count = either(stack, "count", "Count");
    const auto index = static_cast<std::size_t>(slot ? slot->integer() : 0);
    const int saved = count ? count->integer() : 1;
    if (!id || index >= slots.size() || saved == 0) {
      return;  // The game passes these over too.
    }
    const std::string name =
        id->type() == Nbt::Type::string ? name_in(*id) : numbered_item(id->integer());
    machinery::Items items;
    const int limit = items.limit(items.add(name));
    slots[index] = name == gap.item || name.empty()
                       ? gap
                       : ItemStack{name, saved < 0 ? limit : std::min(saved, limit)};
    mended = mended || saved < 0 || saved > limit;
  });
  // Which of a dispenser's slots are filled makes no difference.
  if (container.role == Role::dispenser) {
    std::erase(slots, gap);
  }
  while (!slots.empty() && slots.back() == gap) {
    slots.pop_back();
  }
  return mended;
}

const Block* block_in(BlockGrid& grid, Cell cell) {
  return grid.range().contains(cell) && grid.at(cell) != BlockGrid::covered
             ? grid.palette[grid.at(cell)].get()
             : nullptr;
}

}  // namespace

std::size_t count_cells(Cell size, std::size_t so_far) {
  const double cells = static_cast<double>(size.x) * size.y * size.z;
  if (cells + static_cast<double>(so_far) > limits::schematic_cells) {
    refuse_over_limit("cells in the schematic", limits::schematic_cells, smaller_area);
  }
  return static_cast<std::size_t>(cells);
}

Cell sides_of(const Nbt& root) {
  const auto side = [&](std::string_view name) -> int {
    return static_cast<std::uint16_t>(root.at(name).integer());
  };
  return {side("Width"), side("Height"), side("Length")};
}

void for_each_in(const Nbt& holder, std::string_view list, const Nbt::Visitor& visit) {
  if (const std::optional<Nbt> found = holder.find(list)) {
    found->for_each_element(visit);
  }
}

Paste::Paste(const ImportOptions& options, const Rules& rules)
    : options_(options), rules_(rules), blocks_(rules.blocks), fills_(options.for_saving) {}

void Paste::set_size(Cell size) {
  const Cell corner = options_.at.value_or(Cell{});
  for (int axis = 0; axis < 3; ++axis) {
    if (size[axis] <= 0) {
      refuse("empty_schematic", "The schematic has no cells. Select an area and save it again.");
    }
    const double far_side = static_cast<double>(corner[axis]) + size[axis] - 1;
    if (corner[axis] < -limits::coordinate || far_side > limits::coordinate) {
      refuse("schematic_outside_world",
             "At {at}, the schematic reaches past 30 million blocks. Put it nearer.",
             {{"at", cell_text(corner)}});
    }
    bounds_.from[axis] = corner[axis];
    bounds_.to[axis] = static_cast<int>(far_side);
  }
}

BlockGrid Paste::whole_grid(Cell size) {
  set_size(size);
  return {size, {}, std::vector<std::uint16_t>(count_cells(size))};
}

void Paste::store(BlockGrid& grid, Cell offset, Cell cell, const Nbt& data) {
  const Block* block = block_in(grid, cell);
  if (block == nullptr) {
    return;
  }
  const Part& part = Parts::of(rules_.blocks)[block->id];
  const Cell place = bounds_.from + offset + cell;
  BlockFill fill{{place, place}, block->state};
  if (part.is_container() && read_items(data, part, fill.items)) {
    warn_once(diagnostic("overfull_slot",
                         "A slot at {cell} holds more than a stack. It counts as one stack, like "
                         "any other such slot.",
                         {{"cell", cell_text(place)}}));
  }
  if (const std::optional<Nbt> output = data.find("OutputSignal");
      output && part.role == Role::comparator) {
    fill.output = std::clamp(output->integer(), 0, machinery::full_power);
  }
  if (fill.items.empty() && fill.output == 0 && (part.role != Role::hopper || !options_.to_fire)) {
    return;
  }
  if (std::ssize(stored_) >= limits::containers) {
    refuse_over_limit("filled containers in the schematic", limits::containers, smaller_area);
  }
  stored_.push_back(std::move(fill));
  grid.at(cell) = BlockGrid::covered;
}

void Paste::note_booking(BlockGrid& grid, Cell offset, Cell cell) {
  const Block* block = block_in(grid, cell);
  if (!options_.to_fire || block == nullptr) {
    return;
  }
  const Part& part = Parts::of(rules_.blocks)[block->id];
  const Cell place = bounds_.from + offset + cell;
  if (part.source || part.role == Role::dispenser || part.role == Role::dropper) {
    refuse_motion("a " + std::string(block->name()) + " with a scheduled tick", place);
  }
  warn_once(diagnostic("scheduled_ticks_left_out",
                       "The schematic holds a scheduled tick for the {block} at {cell}. Such ticks "
                       "are left out, so the real build may still change.",
                       {{"block", std::string(block->name())}, {"cell", cell_text(place)}}));
}

void Paste::note_entity(const Nbt& entity, Cell offset, Cell saved_corner) {
  if (!options_.to_fire) {
    return;
  }
  const std::optional<Nbt> id = either(entity.find("nbt").value_or(entity), "Id", "id");
  const std::optional<Nbt> position = either(entity, "Pos", "pos");
  if (!id || !position) {
    return;
  }
  Vec3 point;
  int axis = 0;
  position->for_each_element([&](const Nbt& number) { point[axis++] = number.real(); });
  point = point + corner_of(bounds_.from + offset);
  const Cell cell =
      cell_at(bounds_.contains(cell_at(point)) ? point : point - corner_of(saved_corner));
  const std::string name = name_in(*id);
  if (name == "tnt" || name == "PrimedTnt") {
    refuse_motion("primed tnt", cell);
  }
  if (name == "falling_block" || name == "FallingSand") {
    refuse_motion("a falling_block", cell);
  }
  warn_once(diagnostic("entities_left_out",
                       "The schematic's entities, such as the {entity} at {cell}, are left out. If "
                       "the build relies on one, the real shot differs.",
                       {{"entity", name}, {"cell", cell_text(cell)}}));
}

void Paste::add(BlockGrid grid, Cell offset) {
  fills_.add(std::move(grid), bounds_.from + offset);
  for (BlockFill& fill : std::exchange(stored_, {})) {
    fills_.add(std::move(fill));
  }
}

void Paste::warn_once(Diagnostic warning) {
  if (std::ranges::count(warnings_, warning.code, &Diagnostic::code) == 0) {
    warnings_.push_back(std::move(warning));
  }
}

void Paste::load_dispensers(std::vector<BlockFill>& fills) {
  const auto is_dispenser = [](const BlockFill& fill) {
    return fill.block.starts_with("dispenser[");
  };
  if (std::ranges::any_of(fills, [&](const BlockFill& fill) {
        return is_dispenser(fill) && !fill.items.empty();
      })) {
    return;
  }
  for (BlockFill& fill : fills) {
    if (is_dispenser(fill)) {
      fill.items = {{"tnt", 64}};
      warn_once(
          diagnostic("dispensers_assumed_loaded",
                     "Every dispenser in the file is empty, so all count as loaded with TNT."));
    }
  }
}

void Paste::finish(Imported& imported) {
  std::vector<BlockFill> fills = fills_.take();
  if (options_.to_fire) {
    for (const BlockFill& fill : fills) {
      if (fill.block.starts_with("moving_piston[")) {
        refuse_motion("a moving_piston", fill.cells.from);
      }
    }
    load_dispensers(fills);
  }
  std::vector<BlockFill>& blocks = imported.scene.blocks;
  if (options_.body || options_.to_fire) {
    // A cannon's hollows must stay hollow, whatever terrain it is stood in.
    blocks.push_back({bounds_, "air"});
  }
  if (options_.body) {
    imported.scene.body = bounds_;
  }
  std::ranges::move(fills, std::back_inserter(blocks));
  imported.bounds = bounds_;
  std::ranges::move(blocks_.warnings(), std::back_inserter(imported.warnings));
  std::ranges::move(warnings_, std::back_inserter(imported.warnings));
}

}  // namespace tntaim::imports
