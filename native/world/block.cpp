#include "tntaim/block.hpp"

#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "world/features.hpp"
#include "world/states.hpp"

namespace tntaim {
namespace {

constexpr float fluid_resistance = 100;

bool makes_sense(const std::vector<Box>& boxes) {
  constexpr std::size_t most_boxes = 4096;
  return boxes.size() <= most_boxes && std::ranges::all_of(boxes, [](const Box& box) {
           return box.lo.x >= -1 && box.lo.y >= -1 && box.lo.z >= -1 && box.lo.x <= box.hi.x &&
                  box.lo.y <= box.hi.y && box.lo.z <= box.hi.z && box.hi.x <= 2 && box.hi.y <= 2 &&
                  box.hi.z <= 2;
         });
}

bool leaves_cell(const Box& box) {
  return std::min({box.lo.x, box.lo.y, box.lo.z}) < 0 ||
         std::max({box.hi.x, box.hi.y, box.hi.z}) > 1;
}

/// The fewest even parts of the cell on whose planes both bounds lie; 0 if eight are too few.
int even_parts(const Box& box, int axis) {
  for (int parts = 1; parts <= 8; parts *= 2) {
    const double lo = box.lo[axis] * parts;
    const double hi = box.hi[axis] * parts;
    if (lo == std::floor(lo) && hi == std::floor(hi)) {
      return parts;
    }
  }
  return 0;
}

std::vector<double> planes_of(const std::vector<Box>& boxes, int axis) {
  std::vector<double> planes;
  for (const Box& box : boxes) {
    planes.push_back(box.lo[axis]);
    planes.push_back(box.hi[axis]);
    if (!leaves_cell(box) && even_parts(box, 0) * even_parts(box, 1) * even_parts(box, 2) != 0) {
      const int parts = even_parts(box, axis);
      for (int cut = 0; cut <= parts; ++cut) {
        planes.push_back(static_cast<double>(cut) / parts);
      }
    }
  }
  std::ranges::sort(planes);
  planes.erase(std::ranges::unique(planes).begin(), planes.end());
  return planes;
}

/// The game turns one anvil to make the others, so all have its planes.
void correct_planes(Block& block) {
  if (block.name().ends_with("anvil") && block.boxes.size() > 1) {
    block.planes[1] = {0, 0.25, 0.3125, 0.5, 0.625, 0.75, 1};
  }
}

Features features_of(const Block& block) {
  const auto is = [&](Behaviour behaviour) { return block.behaviour == behaviour; };
  const bool special = !is(Behaviour::plain) && !is(Behaviour::tnt) && !is(Behaviour::geyser);
  const bool shaped = !block.boxes.empty() || !block.outline.empty() || block.sign_like ||
                      block.shape_varies != ShapeVaries::no || block.breaks_falls;
  const auto flag = [](bool on, Features bit) { return on ? bit : 0U; };
  return static_cast<Features>(
      flag(!block.air, feature::any) | flag(shaped, feature::shape) |
      flag(block.oversized, feature::oversized) | flag(block.fluid != Fluid::none, feature::fluid) |
      flag(special, feature::special) | flag(is(Behaviour::tnt), feature::tnt) |
      flag(is(Behaviour::powder_snow), feature::powder_snow) |
      flag(is(Behaviour::geyser), feature::geyser));
}

std::uint64_t hash_of(const BlockTraits& block) {
  std::uint64_t hash = mix_real(mix_text(0, block.state), block.resistance);
  for (const auto* boxes : {&block.boxes, &block.outline}) {
    hash = mix(hash, boxes->size());
    for (const Box& box : *boxes) {
      hash = mix_point(mix_point(hash, box.lo), box.hi);
    }
  }
  for (const int number :
       {static_cast<int>(block.behaviour), static_cast<int>(block.fluid), block.fluid_amount,
        static_cast<int>(block.solid_sides), static_cast<int>(block.shape_varies)}) {
    hash = mix_int(hash, number);
  }
  for (const bool flag : {block.fluid_falling, block.air, block.replaceable, block.blocks_motion,
                          block.sign_like, *block.sand_falls_through, block.breaks_falls}) {
    hash = mix(hash, flag ? 1 : 0);
  }
  return hash;
}

}  // namespace

BlockRef make_block(BlockTraits traits) {
  const bool wet = traits.fluid != Fluid::none;
  if (!makes_sense(traits.boxes) || !makes_sense(traits.outline) ||
      !std::isfinite(traits.resistance) || traits.resistance < 0 ||
      (wet && (traits.fluid_amount < 1 || traits.fluid_amount > 8))) {
    refuse("bad_block",
           "The block {block} makes no sense. Its boxes must lie within one block of its cell, its "
           "resistance must be 0 or more, and a fluid's amount from 1 to 8.",
           {{"block", traits.state}});
  }
  auto block = std::make_shared<Block>();
  static_cast<BlockTraits&>(*block) = std::move(traits);
  block->planes = {planes_of(block->boxes, 0), planes_of(block->boxes, 1),
                   planes_of(block->boxes, 2)};
  correct_planes(*block);
  block->sand_falls_through = block->sand_falls_through.value_or(block->replaceable);
  if (block->behaviour == Behaviour::powder_snow) {
    block->shape_varies = ShapeVaries::powder_snow;
  }
  block->oversized = std::ranges::any_of(block->boxes, leaves_cell);
  if (!block->air) {
    block->ray_cost = (std::max(block->resistance, wet ? fluid_resistance : 0) + 0.3F) * 0.3F;
  }
  block->open_water = block->name() == "water" || block->behaviour == Behaviour::bubbles_up ||
                      block->behaviour == Behaviour::bubbles_down;
  block->features = features_of(*block);
  block->hash = hash_of(*block);
  block->id = state_id(block->state);
  return block;
}

const BlockRef& air_block() {
  static const BlockRef air = make_block({.state = "air", .air = true, .replaceable = true});
  return air;
}

}  // namespace tntaim
