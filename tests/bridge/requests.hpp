/// Requests as the Java side sends them.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bridge/job.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {

inline constexpr std::string_view world_json =
    R"({"name": "world", "game": "1.21.11", "server": "vanilla", "min_y": -64, "max_y": 320,
        "settings": {}})";

inline constexpr std::string_view blocks_json = R"([
    {"state": "minecraft:air", "boxes": [], "resistance": 0},
    {"state": "minecraft:stone", "boxes": [{"lo": [0, 0, 0], "hi": [1, 1, 1]}], "resistance": 6}])";

/// `keys` are more members of the JSON object, each followed by a comma.
inline bridge::Request request(std::string_view operation, std::string_view keys = {},
                               int shots = 20) {
  return {"{" + std::string(keys) + R"("op": ")" + std::string(operation) + R"(", "shots": )" +
              std::to_string(shots) +
              R"(, "setting": {}, "ticks": 1000, "dot_spacing": 1, "max_dots": 200, "top": 5,
                 "tolerance": 2, "robust": true, "allow_damage": false})",
          write_scene(example_scene("shaft"))};
}

/// Stone from y = 48 up to `top`, a multiple of 16.
inline std::vector<bridge::CopiedColumn> ground(Chunk chunk, int top = 64) {
  const int sections = (top - 48) / 16;
  std::vector<std::int32_t> layout{chunk.x, chunk.z, 0, 3, sections};
  for (int i = 0; i < sections; ++i) {
    layout.insert(layout.end(), {1, 1, 0});
  }
  return bridge::decode_columns(blocks_json, layout, {});
}

/// The first answer of a job in an engine of its own.
inline bridge::Answer answer(bridge::Request request,
                             std::shared_ptr<bridge::CopiedTerrain> terrain = nullptr) {
  return bridge::Job(std::move(request), std::move(terrain), std::make_shared<bridge::Caches>())
      .run();
}

inline std::shared_ptr<bridge::CopiedTerrain> new_terrain() {
  return std::make_shared<bridge::CopiedTerrain>(bridge::decode_world(world_json));
}

inline std::vector<Chunk> missing_in(const bridge::Answer& answer) {
  const JsonDocument document(answer.json);
  std::vector<Chunk> chunks;
  if (const std::optional<JsonView> list = document.root().find("missing")) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      chunks.push_back({list->item(i).item(0).whole(), list->item(i).item(1).whole()});
    }
  }
  return chunks;
}

/// "result", "missing", "refused", "fault" or "interrupted".
inline std::string kind_of(const bridge::Answer& answer) {
  return JsonDocument(answer.json).root().members().at(0).first;
}

}  // namespace tntaim::test
