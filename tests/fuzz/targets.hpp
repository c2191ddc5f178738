/// Every parser of untrusted input, with sample inputs. libFuzzer runs these, and so do the seeded
/// tests.
#pragma once

#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "host_targets.hpp"
#include "io/machine_samples.hpp"
#include "io/minecraft/region_file.hpp"
#include "io/minecraft/saved_chunk.hpp"
#include "io/report/models/observations.hpp"
#include "io/report/models/tether_files.hpp"
#include "io/samples.hpp"
#include "io/scene/places.hpp"
#include "machine_target.hpp"
#include "tntaim/format.hpp"
#include "tntaim/import.hpp"
#include "tntaim/scan.hpp"

namespace tntaim::fuzz {

inline void check_written(const Scene& scene) {
  try {
    expect(read_scene(write_scene(scene)) == scene, "a written scene reads back the same");
  } catch (const InputError& error) {
    throw std::logic_error(std::string("a written scene is refused: ") + error.what());
  }
}

/// An accepted scene must also be safe to run and to print.
inline void run_briefly(const Scene& scene) {
  const Cannon cannon(scene);
  const Control control = brief_control();
  try {
    const Setting setting = cannon.default_setting();
    const PredictReport report{cannon, setting, predict(cannon, setting, {.ticks = 4}, control)};
    std::ostringstream out;
    write_json(out, report);
    write_svg(out, report);
  } catch (const Interrupted& stopped) {
    expect(stopped.timed_out(), "only the deadline stops a run");
  }
}

inline void scene(std::string_view bytes) {
  const Scene read = read_scene(bytes);
  check_written(read);
  tolerating_refusal([&] { return place(read, {{7, 8, 9}, Facing::north, true}); });
  run_briefly(read);
}

inline void any_import(std::string_view bytes) {
  check_written(
      import_cannon(bytes, {.game = GameVersion{}, .tick_unit = TickUnit::redstone}).scene);
}

/// What a scan gives must be a cannon, and its input must be one that can be copied.
inline void scan_briefly(const Scene& built) {
  try {
    const Scene scanned = scan(built, {}, brief_control()).scene;
    check_written(scanned);
    const Cannon cannon(scanned);
    for (const Input& input : scanned.inputs.value_or(std::vector<Input>{})) {
      const CopiedBuild copy =
          copy_build(cannon.world(), input.press, cannon.rules().blocks, 10'000);
      expect(copy.body.contains(input.press), "a copy holds its input");
    }
  } catch (const Interrupted& stopped) {
    expect(stopped.timed_out(), "only the deadline stops a scan");
  }
}

inline void machine_file(std::string_view bytes) {
  scan_briefly(import_cannon(bytes, {.game = GameVersion{}, .to_fire = true}).scene);
}

inline void scanned_scene(std::string_view bytes) { scan_briefly(read_scene(bytes)); }

inline void chunk(std::string_view bytes) {
  imports::SavedBlocks blocks(BlockSet::modern);
  const World world = World().with_columns({{Chunk{}, imports::read_chunk(bytes, blocks)}});
  expect(!world.at({1, 66, 3}).state.empty(), "every cell has a block");
}

inline void region(std::string_view bytes) {
  imports::RegionFile file(std::make_unique<std::istringstream>(std::string(bytes)),
                           "no-such-folder");
  for (int x = 0; x < 3; ++x) {
    if (file.has({x, 0})) {
      tolerating_refusal([&] { chunk(file.read({x, 0})); });
    }
  }
}

inline void block_state(std::string_view bytes) {
  for (const BlockSet set : {BlockSet::v1_8, BlockSet::v1_16, BlockSet::modern}) {
    tolerating_refusal(
        [&] { return find_block(turned_block_state(bytes, 1, true, false, set), set); });
  }
  tolerating_refusal([&] { return hosted_block(bytes, {{{}, {1, 1, 1}}}, 6); });
  const BlockRef block = find_block(bytes);
  expect(find_block(block->state)->hash == block->hash, "a block's own state names that block");
}

inline void coordinates(std::string_view bytes) {
  tolerating_refusal([&] { return parse_target(bytes); });
  tolerating_refusal([&] { return parse_cell(bytes); });
  tolerating_refusal([&] { return parse_numbers(bytes, 2); });
  tolerating_refusal([&] { return rules_for(parse_game_version(bytes)); });
  const Vec3 point = parse_point(bytes);
  expect(dot(point, point) < 3e15, "a point is finite, and in the world");
}

inline void tether_constants(std::string_view bytes) { tether::read_constants(bytes); }
inline void anchor_path(std::string_view bytes) { tether::read_anchor_path(bytes); }
inline void observations(std::string_view bytes) { formula::read_observations(bytes); }

inline std::vector<FuzzTarget> all_targets() {
  std::vector<std::string> scenes;
  for (const Example& example : examples()) {
    scenes.emplace_back(example.text);
  }
  std::vector<FuzzTarget> targets{
      {"scene", scene, scenes},
      machine_target(),
      {"machine_file", machine_file, test::machine_samples()},
      {"scan", scanned_scene, {R"({"format": 2, "game": "26.2", "ground": 0, "blocks": [
  {"at": [0, 0, 0], "block": "stone_button[face=floor]"},
  {"at": [0, 0, 1], "block": "dispenser[facing=east]", "items": [{"item": "tnt", "count": 2}]},
  {"from": [1, 0, 0], "to": [3, 0, 0], "block": "repeater[facing=west,delay=2]"},
  {"at": [4, 0, 0], "block": "piston[facing=south]"}, {"at": [4, 0, 1], "block": "tnt"},
  {"at": [4, 0, 3], "block": "redstone_block"}, {"at": [1, 0, 1], "block": "water"}]})"}},
      {"chunk", chunk, {test::flat_chunk()}},
      {"region", region, {test::region_sample()}},
      {"block_state",
       block_state,
       {"minecraft:oak_stairs[facing=east,half=top]", "water[level=9]", "oak_fence[north=true]",
        "rail[shape=north_east]"}},
      {"coordinates",
       coordinates,
       {"XYZ: 1.5 / 64.0 / -2.5", "１,６４,－３", "x=1 y=64 z=-3e2", "10 any 5", "1.21.11",
        "/execute in minecraft:overworld run tp @s 1.50 64.00 -2.50 90.00 10.00"}},
      {"tether_constants",
       tether_constants,
       {"; note\r\n[ConstantSetting]\r\nGravity=1.5\r\nSpring = 0.5\r\n"}},
      {"anchor_path", anchor_path, {"tick,x,y\n1,10,20\n5,30.5,40\n", "x;y\n1,5;2\n"}},
      {"observations",
       observations,
       {"tick,r,y,vr,vy\n1,0,64,1,1\n2,1,65,0.98,0.9\n", "\"seconds\";x;z\n0,05;1;2\n"}},
  };
  for (FuzzTarget& target : host_targets()) {
    targets.push_back(std::move(target));
  }
  for (auto& [kind, bytes] : test::import_samples()) {
    if (targets.back().name != kind) {
      targets.push_back({kind, any_import, {}});
    }
    targets.back().seeds.push_back(std::move(bytes));
  }
  return targets;
}

}  // namespace tntaim::fuzz
