#include "machinery/parts.hpp"

#include <algorithm>
#include <map>

namespace tntaim::machinery {
namespace {

struct FactRow {
  std::string_view name;
  Role role;
  std::uint8_t tags;
  std::uint8_t instrument;
  /// A run of `all_facts`: one for each state, or one for all.
  std::uint16_t first;
  std::uint16_t count;
};

namespace data {
using enum Role;
#include "machinery/facts_data.inc"
}  // namespace data

void unpack(Part& part, unsigned facts) {
  const auto flag = [&](unsigned place) { return ((facts >> place) & 1U) != 0; };
  part.faces.full = facts & all_sides;
  part.faces.rim = flag(6) ? 1 : 0;
  part.faces.centre = flag(7) ? 1 : 0;
  part.conductor = flag(8);
  part.source = flag(9);
  part.solid = flag(10);
  part.replaceable = flag(11);
  part.washable = flag(12);
  part.waterloggable = flag(13);
  part.piston = static_cast<PistonClass>(facts >> 14U);
}

Direction side_of(const States& states, const Part& part) {
  const auto facing = static_cast<Direction>(states.get(part.id, Property::facing));
  if (part.is_pressed_by_player()) {
    // By `face`: floor, wall, ceiling.
    const std::array holders{Direction::down, opposite(facing), Direction::up};
    return holders.at(static_cast<std::size_t>(states.get(part.id, Property::face)));
  }
  switch (part.role) {
    case Role::redstone_torch:
    case Role::torch:
    case Role::hook:
    case Role::attached:
    case Role::sign:
    case Role::plant:
      return states.has(part.id, Property::facing) ? opposite(facing) : Direction::down;
    default:
      return facing;
  }
}

bool is_on(const States& states, StateId state) {
  for (const Property property : {Property::powered, Property::lit, Property::extended,
                                  Property::triggered, Property::enabled, Property::power}) {
    if (states.has(state, property)) {
      return states.get(state, property) != 0;
    }
  }
  return false;
}

void add_outputs(const States& states, Part& part) {
  const bool constant = part.role == Role::redstone_block;
  const int power = states.has(part.id, Property::power) ? states.get(part.id, Property::power)
                                                         : (part.on || constant ? full_power : 0);
  part.output = static_cast<std::uint8_t>(power);
  if (power == 0) {
    return;
  }
  part.weak = all_sides;
  if (part.role == Role::dust) {
    part.strong = part.weak = all_sides ^ bit_of(Direction::up);
  } else if (part.role == Role::redstone_torch) {
    part.weak = all_sides ^ bit_of(part.side);
    part.strong = bit_of(Direction::up);
  } else if (part.is_diode() || part.role == Role::observer) {
    part.strong = part.weak = bit_of(opposite(part.side));
  } else if (part.is_pressed_by_player() || part.is_sensor() || part.role == Role::hook) {
    part.strong = bit_of(part.side);
  }
}

void add_properties(const States& states, Part& part) {
  if (part.role == Role::water) {
    const int level = states.get(part.id, Property::level);
    part.water = static_cast<std::uint8_t>(level == 0 ? source_water
                                                      : (level < 8 ? 8 - level : falling_water));
  } else if (states.get(part.id, Property::waterlogged) != 0) {
    part.water = source_water;
  }
  // These are half of all states, and have nothing more to tell.
  if (part.role == Role::wall || part.role == Role::pane) {
    return;
  }
  part.side = side_of(states, part);
  part.on = part.role != Role::stairs && is_on(states, part.id);
  if (part.source) {
    add_outputs(states, part);
  }
  if (part.role == Role::dust) {
    for (const Direction side : order::compass) {
      if (Link{static_cast<std::uint8_t>(states.get(part.id, arm_toward(side)))} != Link::none) {
        part.links |= bit_of(side);
      }
    }
  }
}

/// The facts are those of the newest game.
void correct_for(BlockSet blocks, Part& part) {
  const bool has_waterlogging = blocks == BlockSet::v1_16;
  if (part.waterloggable && (!has_waterlogging || part.is_rail() || part.role == Role::leaves)) {
    part.waterloggable = false;
    part.washable = part.is_rail();
  }
  // It stored its note as data.
  if (!has_waterlogging && part.role == Role::note_block) {
    part.piston = PistonClass::fixed;
  }
}

}  // namespace

const Parts& Parts::of(BlockSet blocks) {
  static std::mutex mutex;
  static std::map<BlockSet, Parts> made;
  const std::scoped_lock lock(mutex);
  return made.try_emplace(blocks, blocks).first->second;
}

Parts::Parts(BlockSet blocks)
    : states_(States::of(blocks)),
      parts_(states_.size()),
      kinds_(data::all_rows.size() + 1),
      air_(&named("air")),
      bedrock_(&named("bedrock")),
      water_(&named("water")),
      head_(&named("piston_head")),
      moving_(&named("moving_piston")) {
  for (std::uint32_t id = 1; id < parts_.size(); ++id) {
    Part& part = parts_[id];
    part.id = StateId{id};
    part.kind = states_.kind(part.id);
    const auto kind = static_cast<std::size_t>(part.kind);
    const FactRow& row = data::all_rows.at(kind - 1);
    const std::uint32_t index = id - static_cast<std::uint32_t>(states_.first(part.id));
    kinds_[kind] = {row.tags, row.instrument};
    part.role = row.role;
    unpack(part, data::all_facts.at(row.first + (row.count == 1 ? 0 : index)));
    add_properties(states_, part);
    if (blocks != BlockSet::modern) {
      correct_for(blocks, part);
    }
  }
  for (const char* name : {"bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"}) {
    const StateId first = states_.first(states_.named(name));
    for (auto id = static_cast<std::size_t>(first); parts_[id].kind == states_.kind(first); ++id) {
      parts_[id].water = source_water;
    }
  }
  // A mod's block is taken for a cube that nothing moves, and is named when an update reaches it.
  parts_.front() = bedrock();
  parts_.front().id = StateId::unlisted;
  parts_.front().kind = Kind::unlisted;
  parts_.front().role = Role::not_modelled;
}

const Part& Parts::water(int water) const {
  if (water == 0) {
    return air();
  }
  return with(*water_, Property::level,
              water == source_water ? 0 : (water == falling_water ? 8 : 8 - water));
}

const Part& Parts::head(Direction facing, bool sticky) const {
  return with(with(*head_, Property::facing, facing), Property::type, sticky);
}

const Part& Parts::moving(Direction facing, bool sticky) const {
  return with(with(*moving_, Property::facing, facing), Property::type, sticky);
}

const Part& Parts::hardened(const Part& powder) const {
  const std::string_view name = data::all_rows.at(static_cast<std::size_t>(powder.kind) - 1).name;
  return named(name.substr(0, name.rfind('_')));
}

}  // namespace tntaim::machinery
