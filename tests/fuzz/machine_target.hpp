/// Any bytes are a machine: a small box of machinery in any states, with TNT in it.
#pragma once

#include <algorithm>
#include <array>
#include <random>

#include "target.hpp"
#include "tntaim/predict.hpp"
#include "world/block_table.hpp"
#include "world/cells.hpp"
#include "world/states.hpp"

namespace tntaim::fuzz {

/// The first byte picks the game and server; then each three pick a cell's block and its state.
inline Scene machine_from(std::string_view bytes) {
  static const std::vector<std::string_view> names = block_table::split(
      "air air air stone stone redstone_wire redstone_wire lever stone_button redstone_torch "
      "redstone_block repeater comparator observer observer piston sticky_piston sticky_piston "
      "piston_head slime_block honey_block dispenser dropper hopper tnt sand red_concrete_powder "
      "water oak_trapdoor oak_door oak_fence cobblestone_wall scaffolding powered_rail note_block "
      "oak_pressure_plate tripwire tripwire_hook cobweb copper_bulb",
      ' ');
  constexpr auto games =
      std::to_array<GameVersion>({{26, 2, 0}, {1, 21, 7}, {1, 16, 5}, {1, 8, 9}});
  const auto next = [&] {
    const unsigned byte = bytes.empty() ? 0U : static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(bytes.empty() ? 0 : 1);
    return byte;
  };
  const unsigned variant = next();
  Scene scene{.game = games.at(variant % games.size()),
              .server = variant % 8 < 4 ? Server::vanilla : Server::paper,
              .ground = 0,
              .groups = {{.name = "tnt", .positions = {{1.3, 1, 1.6}}, .fuse = 25}},
              .inputs = std::vector<Input>{}};
  const States& states = States::of(BlockSet::modern);
  for_each_cell({{0, 0, 0}, {3, 2, 3}}, [&](Cell cell) {
    const std::string_view name = names[next() % names.size()];
    const auto first = static_cast<std::uint32_t>(states.first(states.named(name)));
    std::uint32_t index = next() << 3U;
    for (index ^= next(); states.kind(StateId{first + index}) != states.kind(StateId{first});) {
      index /= 2;
    }
    const StateId state =
        states.with(StateId{first + index}, Property::waterlogged, index % 7 == 3);
    scene.blocks.push_back({{cell, cell}, states.text(state)});
    if (name == "dispenser" || name == "dropper" || name == "hopper") {
      scene.blocks.back().items = {{index % 3 == 0 ? "water_bucket" : "tnt", 2}};
    } else if (name == "lever" || name == "stone_button") {
      scene.inputs->push_back({static_cast<int>(index % 9), cell});
    }
  });
  return scene;
}

inline void machine(std::string_view bytes) {
  const Cannon cannon(machine_from(bytes));
  PredictOptions options{.ticks = 30, .paths = Paths::all, .changes = true};
  try {
    const Prediction fast = predict(cannon, {}, options, brief_control());
    options.exhaustive = true;
    const Prediction slow = predict(cannon, {}, options, brief_control());
    expect(std::ranges::equal(fast.entities, slow.entities, {}, &Track::path, &Track::path) &&
               fast.changes->size() == slow.changes->size(),
           "shortcuts change nothing");
  } catch (const Interrupted& stopped) {
    expect(stopped.timed_out(), "only the deadline stops a run");
  }
}

inline FuzzTarget machine_target() {
  FuzzTarget target{"machine", machine, {}};
  std::mt19937 random(1);
  for (char variant = 0; variant < 3; ++variant) {
    std::string& seed = target.seeds.emplace_back(145, variant);
    std::generate(seed.begin() + 1, seed.end(), [&] { return static_cast<char>(random()); });
  }
  return target;
}

}  // namespace tntaim::fuzz
