#include "solve/banks/block_boxes.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "physics/motion/currents.hpp"

namespace tntaim {
namespace {

using Kind = BlockBox::Kind;
using Boxes = std::vector<BlockBox>;

constexpr Box whole_cell{{}, {1, 1, 1}};

auto cross_section(const BlockBox& one, int axis) {
  const int side = (axis + 1) % 3;
  const int other = (axis + 2) % 3;
  return std::tuple(one.kind, one.box.lo[side], one.box.hi[side], one.box.lo[other],
                    one.box.hi[other]);
}

/// Joins it to the last box if the two make one along that axis.
void append(Boxes& boxes, const BlockBox& next, int axis) {
  if (!boxes.empty() && cross_section(boxes.back(), axis) == cross_section(next, axis) &&
      next.box.lo[axis] >= boxes.back().box.lo[axis] &&
      next.box.lo[axis] <= boxes.back().box.hi[axis]) {
    boxes.back().box.hi[axis] = std::max(boxes.back().box.hi[axis], next.box.hi[axis]);
  } else {
    boxes.push_back(next);
  }
}

void join(Boxes& boxes) {
  for (const int axis : {2, 0, 1}) {
    std::ranges::sort(boxes, {}, [axis](const BlockBox& one) {
      return std::pair(cross_section(one, axis), one.box.lo[axis]);
    });
    Boxes joined;
    for (const BlockBox& one : boxes) {
      append(joined, one, axis);
    }
    boxes = std::move(joined);
  }
}

template <typename Visit>
void for_each_column(const World::Data& world, const CellRange& cells, const Visit& visit) {
  const CellRange places = sections_of(cells);
  const CellRange chunks{{places.from.x, 0, places.from.z}, {places.to.x, 0, places.to.z}};
  if (volume(chunks) < static_cast<double>(world.columns.size())) {
    for_each_cell(chunks, [&](Cell at) {
      if (const StoredColumn* stored = world.find({at.x, at.z})) {
        visit(Chunk{at.x, at.z}, *stored);
      }
    });
    return;
  }
  for (const auto& [chunk, stored] : world.columns) {
    if (chunks.contains({chunk.x, 0, chunk.z})) {
      visit(chunk, *stored);
    }
  }
}

class BoxFinder {
 public:
  BoxFinder(RunContext& context, EntityKind payload) : context_(context), payload_(payload) {}

  Boxes found;

  [[nodiscard]] bool has_given_up() const { return work_left_ < 0; }

  void add(Cell place, const Section& section, const CellRange& cells) {
    const CellRange part = common(section.bounds(), within_section(cells, place));
    if (has_given_up() || is_empty(part)) {
      return;
    }
    // A wide floor is one section over and over. A current depends on its neighbours.
    const Cell first = first_cell_of(place);
    const bool is_reusable = part == section.bounds() && !has(section.features(), feature::fluid);
    Boxes own;
    Boxes& boxes = is_reusable ? by_hash_[section.hash()] : own;
    if (boxes.empty()) {
      work_left_ -= volume(part);
      for_each_cell(part, [&](Cell cell) { add_block(section.at(cell), first, cell, boxes); });
      join(boxes);
    }
    work_left_ -= static_cast<double>(boxes.size());
    for (const BlockBox& one : boxes) {
      found.push_back({shifted(one.box, corner_of(first)), one.kind});
    }
  }

 private:
  [[nodiscard]] bool has_own_shape(const Block& block) const {
    const CellRange near_zero = grown(CellRange{}, (1 << 19) - 1);
    const CellRange& bounds = context_.setup.world.data().bounds;
    return block.shape_varies == ShapeVaries::no ||
           (block.shape_varies == ShapeVaries::rounded_to_float &&
            common(bounds, near_zero) == bounds);
  }

  [[nodiscard]] Kind kind_of(const Block& block) const {
    if (payload_ == EntityKind::pearl) {
      return has_own_shape(block) ? Kind::solid : Kind::other;
    }
    switch (block.behaviour) {
      case Behaviour::cobweb:
        return Kind::cobweb;
      case Behaviour::powder_snow:
        return Kind::powder_snow;
      case Behaviour::plain:
      case Behaviour::tnt:
      case Behaviour::not_modelled:
        break;
      default:
        return Kind::other;
    }
    // The game may fail to look for a box that reaches out of its cell, unless upward.
    const bool stays_in_cell = std::ranges::all_of(block.boxes, [](const Box& box) {
      return std::min({box.lo.x, box.lo.y, box.lo.z}) >= 0 && std::max(box.hi.x, box.hi.z) <= 1;
    });
    const bool is_wall = block.sign_like && context_.rules.signs_stop_falling_blocks;
    return has_own_shape(block) && stays_in_cell && !is_wall ? Kind::solid : Kind::other;
  }

  bool flows(Cell cell) {
    Motion probe = motion_at(EntityKind::tnt, corner_of(cell) + Vec3{0.5, 0, 0.5}, {});
    enter_fluids(context_, probe, context_.rules.currents_push_tnt);
    return probe.velocity != Vec3{};
  }

  void add_block(const Block& block, Cell first, Cell cell, Boxes& boxes) {
    if (block.air) {
      return;
    }
    const auto add_box = [&](const Box& box, Kind kind) {
      append(boxes, {shifted(box, corner_of(cell)), kind}, 2);
    };
    const Kind kind = kind_of(block);
    const bool by_outline = payload_ == EntityKind::pearl && context_.rules.outlines_shield;
    if (kind == Kind::solid) {
      for (const Box& box : by_outline ? block.outline : block.boxes) {
        add_box(box, kind);
      }
    } else if (kind == Kind::other) {
      // A block also acts on what is half a block above it.
      const Box reach = grown(whole_cell, block.oversized || !has_own_shape(block) ? 1 : 1e-3);
      add_box(stretched(reach, {0, 0.51, 0}), kind);
    } else {
      add_box(whole_cell, kind);
    }
    if (payload_ == EntityKind::tnt && block.fluid != Fluid::none && context_.level.all_known() &&
        flows(first + cell)) {
      add_box(whole_cell, Kind::current);
    }
  }

  RunContext& context_;
  EntityKind payload_;
  /// In cells and boxes.
  double work_left_ = 1 << 17;
  std::unordered_map<std::uint64_t, Boxes> by_hash_;
};

}  // namespace

std::optional<Boxes> block_boxes(RunContext& context, EntityKind payload, const CellRange& cells) {
  constexpr std::size_t most_boxes = 2048;
  BoxFinder finder(context, payload);
  const CellRange filled = common(cells, context.setup.world.data().bounds);
  if (is_empty(filled)) {
    return Boxes{};
  }
  for_each_column(context.setup.world.data(), filled, [&](Chunk chunk, const StoredColumn& stored) {
    const CellRange part = common(filled, stored.bounds);
    for (int y = part.from.y >> 4; !is_empty(part) && y <= part.to.y >> 4; ++y) {
      if (const Section* section = stored.section(y)) {
        finder.add({chunk.x, y, chunk.z}, *section, filled);
      }
    }
  });
  if (finder.has_given_up()) {
    return std::nullopt;
  }
  join(finder.found);
  return finder.found.size() <= most_boxes ? std::optional(std::move(finder.found)) : std::nullopt;
}

CellRange known_bounds(const World::Data& world, const CellRange& cells) {
  CellRange bounds = no_cells;
  for_each_column(world, cells, [&](Chunk /*chunk*/, const StoredColumn& stored) {
    bounds = enclosing(bounds, stored.bounds);
  });
  return bounds;
}

}  // namespace tntaim
