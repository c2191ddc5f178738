/// Requests as the Java side sends them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bridge/answer.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {

inline constexpr std::string_view world_json =
    R"({"name": "world", "game": "1.21.11", "server": "vanilla", "min_y": -64, "max_y": 320,
        "settings": {}})";

inline constexpr std::string_view blocks_json = R"([
    {"state": "minecraft:air", "boxes": [], "resistance": 0},
    {"state": "minecraft:stone", "boxes": [{"lo": [0, 0, 0], "hi": [1, 1, 1]}], "resistance": 6}])";

/// `keys` are more members of the JSON object, each followed by a comma.
inline service::Request request(std::string_view operation, std::string_view keys = {},
                                int shots = 20) {
  return {"{" + std::string(keys) + R"("op": ")" + std::string(operation) + R"(", "shots": )" +
              std::to_string(shots) +
              R"(, "setting": {}, "ticks": 1000, "dot_spacing": 1, "max_dots": 200, "top": 5,
                 "tolerance": 2, "robust": true, "allow_damage": false})",
          write_scene(example_scene("shaft"))};
}

/// Stone from y = 48 up to `top`, a multiple of 16.
inline std::vector<service::CopiedColumn> ground(Chunk chunk, int top = 64) {
  const int sections = (top - 48) / 16;
  std::vector<std::int32_t> layout{chunk.x, chunk.z, 0, 3, sections};
  for (int i = 0; i < sections; ++i) {
    layout.insert(layout.end(), {1, 1, 0});
  }
  return service::decode_columns(blocks_json, layout, {});
}

/// "result", "missing", "refused", "fault" or "interrupted".
inline std::string kind_of(const service::Answer& answer) {
  return JsonDocument(answer.json).root().members().at(0).first;
}

}  // namespace tntaim::test
