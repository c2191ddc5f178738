#include "physics/motion/waiting.hpp"

#include <algorithm>
#include <tuple>

#include "physics/motion/currents.hpp"
#include "physics/motion/tick.hpp"
#include "physics/scratch.hpp"
#include "physics/shape.hpp"

namespace tntaim {
namespace {

/// Joins the boxes that make up a longer one on that axis.
void join_along(int axis, std::vector<Box>& boxes) {
  const auto profile = [side = (axis + 1) % 3, other = (axis + 2) % 3](const Box& box) {
    return std::tuple(box.lo[side], box.hi[side], box.lo[other], box.hi[other]);
  };
  std::ranges::sort(boxes, {},
                    [&](const Box& box) { return std::pair(profile(box), box.lo[axis]); });
  std::size_t kept = 0;
  for (const Box& box : boxes) {
    if (kept > 0 && profile(boxes[kept - 1]) == profile(box) &&
        boxes[kept - 1].hi[axis] == box.lo[axis]) {
      boxes[kept - 1].hi[axis] = box.hi[axis];
    } else {
      boxes[kept++] = box;
    }
  }
  boxes.resize(kept);
}

Box space_of(const CellRange& cells) {
  return {corner_of(cells.from), corner_of(cells.to + Cell{1, 1, 1})};
}

void add_block(RunContext& context, Cell cell, const Block& block, Surroundings& around) {
  const Box space = space_of({cell, cell});
  if (has(block.features, feature::special | feature::oversized) ||
      block.shape_varies != ShapeVaries::no) {
    around.excluded.push_back(grown(space, 1));
    return;
  }
  if (!overlap(space, around.bounds)) {
    return;
  }
  const bool is_cube = block.sign_like && context.rules.signs_stop_falling_blocks;
  for (const Box& box : (is_cube ? full_cube() : block).boxes) {
    around.solids.push_back(shifted(box, space.lo));
  }
  if (const std::optional<Box> water = still_water_in(context, cell, block)) {
    around.still_water.push_back(*water);
  } else if (block.fluid != Fluid::none) {
    around.excluded.push_back(space);
  }
}

Surroundings survey_surroundings(RunContext& context, const CellRange& cells) {
  Surroundings around{space_of(cells)};
  context.level.for_each_block(grown(cells, 1), feature::any, [&](Cell cell, const Block& block) {
    add_block(context, cell, block, around);
  });
  for (std::vector<Box>* boxes : {&around.solids, &around.still_water, &around.excluded}) {
    for (const int axis : {1, 0, 2}) {
      join_along(axis, *boxes);
    }
  }
  const Vec3 trim = fluid_trim(context.rules);
  for (Box& water : around.still_water) {
    water = {water.lo + trim, water.hi - trim};
  }
  const Box wide = grown(around.bounds, 1);
  if (const double ground = context.setup.ground; ground > wide.lo.y) {
    around.solids.push_back({wide.lo, {wide.hi.x, ground, wide.hi.z}});
  }
  around.bounds.hi.y =
      std::min(around.bounds.hi.y, context.rules.tnt_height_limit.value_or(around.bounds.hi.y));
  return around;
}

/// Null where the kernel cannot serve, or would not pay.
const Surroundings* surroundings_of(RunContext& context, std::span<const WaitingTnt> waiting) {
  constexpr double most_cells = 2048;
  constexpr std::size_t most_kept = 16;
  CellRange cells = no_cells;
  for (const WaitingTnt& tnt : waiting) {
    cells = enclosing(cells, cells_of(tnt.motion->box));
  }
  // Room for a hop, a kick and a short fall.
  cells = {cells.from + Cell{-1, -2, -1}, cells.to + Cell{1, 1, 1}};
  const CellRange far_from_border = grown(CellRange{}, static_cast<int>(world_border) - 10'000);
  if (context.rules.modified || volume(cells) > most_cells ||
      common(cells, far_from_border) != cells ||
      has(context.setup.world.data().features, feature::powder_snow)) {
    return nullptr;
  }
  auto& known = scratch_of(context).surroundings;
  const auto found = std::ranges::find(known, cells, &std::pair<CellRange, Surroundings>::first);
  if (found != known.end()) {
    return &found->second;
  }
  if (known.size() == most_kept) {
    known.pop_back();
  }
  return &known.emplace_back(cells, survey_surroundings(context, cells)).second;
}

void load_lane(TickLanes& lanes, std::size_t lane, const WaitingTnt& tnt) {
  put(lanes.feet, lane, tnt.motion->position);
  put(lanes.low, lane, tnt.motion->box.lo);
  put(lanes.high, lane, tnt.motion->box.hi);
  put(lanes.velocity, lane, tnt.motion->velocity);
  lanes.ticks[lane] = tnt.ticks;
}

void store_lane(const TickLanes& lanes, std::size_t lane, Motion& motion) {
  motion.position = point_in(lanes.feet, lane);
  motion.box = {point_in(lanes.low, lane), point_in(lanes.high, lane)};
  motion.velocity = point_in(lanes.velocity, lane);
  motion.fallen = lanes.fallen[lane];
  motion.grounded = lanes.grounded[lane] != 0;
  motion.in_water = lanes.in_water[lane] != 0;
}

bool tick_in_lanes(RunContext& context, std::span<const WaitingTnt> waiting,
                   const Control& control) {
  const Surroundings* const around =
      waiting.size() > 1 ? surroundings_of(context, waiting) : nullptr;
  while (!waiting.empty()) {
    const std::span some = waiting.first(std::min(waiting.size(), widest_vector));
    waiting = waiting.subspan(some.size());
    control.check();
    TickLanes lanes;
    for (std::size_t lane = 0; lane < some.size(); ++lane) {
      load_lane(lanes, lane, some[lane]);
    }
    if (around != nullptr) {
      scratch_of(context).kernels.tick(lanes, *around, context.rules);
    }
    for (std::size_t lane = 0; lane < some.size(); ++lane) {
      store_lane(lanes, lane, *some[lane].motion);
      if (!tick_tnt_on(context, *some[lane].motion, *some[lane].rest,
                       static_cast<int>(lanes.ticks[lane]))) {
        return false;
      }
    }
  }
  return true;
}

bool starts_alike(const Waited::One& known, const WaitingTnt& tnt) {
  return same_bits(known.velocity, tnt.motion->velocity) &&
         same_bits(known.position, tnt.motion->position) && known.ticks == tnt.ticks;
}

/// The one that starts with that TNT, or else the one that was unused for longest.
Waited& memory_for(Scratch& scratch, const WaitingTnt& first) {
  const auto found = std::ranges::find_if(scratch.waited, [&](const Waited& known) {
    return !known.tnt.empty() && starts_alike(known.tnt.front(), first);
  });
  Waited& memory = found != scratch.waited.end()
                       ? *found
                       : *std::ranges::min_element(scratch.waited, {}, &Waited::used);
  memory.used = ++scratch.waits;
  return memory;
}

}  // namespace

// One shot gives a TNT the same kick in every setting, so the settings share its ticks.
bool tick_waiting(RunContext& context, std::span<const WaitingTnt> waiting,
                  const Control& control) {
  if (waiting.size() < widest_vector) {
    return tick_in_lanes(context, waiting, control);
  }
  std::vector<Waited::One>& known = memory_for(scratch_of(context), waiting.front()).tnt;
  std::size_t shared = 0;
  for (; shared < std::min(known.size(), waiting.size()) &&
         starts_alike(known[shared], waiting[shared]);
       ++shared) {
    *waiting[shared].motion = known[shared].after;
  }
  if (shared == waiting.size()) {
    return true;
  }
  const std::span unknown = waiting.subspan(shared);
  std::vector<Waited::One> more;
  more.reserve(unknown.size());
  for (const WaitingTnt& tnt : unknown) {
    more.push_back({tnt.motion->position, tnt.motion->velocity, tnt.ticks, {}});
  }
  if (!tick_in_lanes(context, unknown, control)) {
    return false;
  }
  known.resize(shared);
  for (std::size_t i = 0; i < more.size(); ++i) {
    known.emplace_back(more[i]).after = *unknown[i].motion;
  }
  return true;
}

}  // namespace tntaim
