/// What the JNI entry points decode: a world, its columns, entities' states, and requests.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include "bridge/job.hpp"
#include "target.hpp"
#include "tntaim/format.hpp"

namespace tntaim::fuzz {

inline constexpr std::string_view world_json =
    R"({"name": "w", "game": "1.21.11", "server": "paper", "min_y": -64, "max_y": 320,
        "settings": {"max_tnt_per_tick": 100, "tnt_height_nerf": 300}})";

template <typename Value>
std::vector<Value> array_from(std::string_view bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  std::copy_n(bytes.begin(), values.size() * sizeof(Value), reinterpret_cast<char*>(values.data()));
  return values;
}

template <typename Value>
std::string bytes_of(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

/// Has the arguments of every operation.
inline std::string request_for(std::string_view operation) {
  return R"({"op": ")" + std::string(operation) + R"(", "ticks": 3, "top": 2,
    "setting": {"charge.count": "4"}, "shots": 2, "dot_spacing": 1, "max_dots": 20, "tolerance": 2,
    "robust": true, "allow_damage": false, "target": {"point": [9, 64, 0], "any_height": false},
    "feet": [0.5, 64, 0.5], "toward": [9, 64, 9], "builder": [0, 64, 0], "power": 1, "seed": 1,
    "draw": 0.5, "group": "shot", "name": "bolt", "dial": "charge.count", "min": 1, "max": 3,
    "step": 1, "switches": [1, 2], "modded": {"gravity": 2}, "choices": {},
    "typed": "shot.tick=4", "text": "x=1 z=~2 y=3", "count": 1})";
}

/// A TNT that is spawned, falls for two ticks, and is gone.
inline std::vector<std::int64_t> falling_tnt() {
  std::vector<std::int64_t> words;
  for (const auto& [tick, role, fuse] : {std::array{1, 1, 3}, {1, 0, 2}, {2, 0, 1}, {3, 2, 0}}) {
    words.insert(words.end(), {tick, role, 7, 0});
    for (const double value : {0.5, 65 + (0.04 * fuse), 0.5, 0.0, -0.04, 0.0}) {
      words.push_back(std::bit_cast<std::int64_t>(value));
    }
    words.insert(words.end(), {fuse, std::bit_cast<std::int64_t>(4.0), 0, 0});
  }
  return words;
}

inline std::shared_ptr<bridge::CopiedTerrain> empty_terrain(std::string_view world = world_json) {
  return std::make_shared<bridge::CopiedTerrain>(bridge::decode_world(world));
}

/// No column that the job asks for is given, so it ends up taking them all for unloaded.
inline void expect_no_fault(std::string json, std::shared_ptr<bridge::CopiedTerrain> terrain,
                            std::vector<std::int64_t> samples = falling_tnt()) {
  static const std::string cannon = write_scene(example_scene("shaft"));
  bridge::Job job({std::move(json), cannon, std::move(samples)}, std::move(terrain),
                  std::make_shared<bridge::Caches>());
  bridge::Answer answer = job.run(brief_control());
  for (; answer.waits; answer = job.run(brief_control())) {
    job.take_columns();
  }
  expect(!answer.json.starts_with("{\"fault\""), answer.json.c_str());
}

inline void host_world(std::string_view bytes) {
  expect_no_fault(request_for("predict"), empty_terrain(bytes));
}

/// The blocks' JSON, the layout and the cells, with "||" between them.
inline void host_columns(std::string_view bytes) {
  const auto take = [&bytes] {
    const std::string_view part = bytes.substr(0, bytes.find("||"));
    bytes.remove_prefix(std::min(part.size() + 2, bytes.size()));
    return part;
  };
  const std::string_view blocks = take();
  const auto layout = array_from<std::int32_t>(take());
  const auto terrain = empty_terrain();
  terrain->put(bridge::decode_columns(blocks, layout, array_from<std::uint16_t>(bytes)),
               bridge::CopiedTerrain::most_bytes);
  expect_no_fault(request_for("predict"), terrain);
}

inline void host_entities(std::string_view bytes) {
  const auto words = array_from<std::int64_t>(bytes);
  bridge::decode_frames(words);
  for (const char* operation : {"live", "step", "learn", "trace", "judge", "advice"}) {
    expect_no_fault(request_for(operation), empty_terrain(), words);
  }
}

inline void host_request(std::string_view bytes) {
  expect_no_fault(std::string(bytes), empty_terrain());
}

inline std::vector<FuzzTarget> host_targets() {
  std::vector<std::string> requests;
  for (const char* operation :
       {"open",   "read_place", "stalest",  "damage",  "place",         "set",
        "rename", "range",      "switches", "predict", "solve",         "picture",
        "spread", "blast",      "table",    "fire",    "fire_in_world", "kick",
        "live",   "step",       "learn",    "trace",   "plan_selftest", "judge"}) {
    requests.push_back(request_for(operation));
  }
  std::vector<std::uint16_t> cells(4096);
  cells[5] = 1;
  const std::string columns = R"([{"state": "minecraft:air", "boxes": [], "resistance": 0},
    {"state": "stone", "boxes": [{"lo": [0, 0, 0], "hi": [1, 1, 1]}], "resistance": 6}]||)" +
                              bytes_of<std::int32_t>({0, 0, 0, 3, 2, 1, 1, 0, 2, 0, 1, 4096}) +
                              "||" + bytes_of(cells);
  const std::vector<std::int64_t> shot = falling_tnt();
  const std::vector one_tick(shot.begin() + bridge::words_per_sample,
                             shot.begin() + (2 * bridge::words_per_sample));
  return {{"host_world", host_world, {std::string(world_json)}},
          {"host_columns", host_columns, {columns}},
          {"host_entities", host_entities, {bytes_of(shot), bytes_of(one_tick)}},
          {"host_request", host_request, requests}};
}

}  // namespace tntaim::fuzz
