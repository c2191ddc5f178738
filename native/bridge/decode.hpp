/// Everything that a host passes in, checked and turned into the engine's types. Any bytes at all
/// are safe: each function throws `InputError` for what it cannot use.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "io/scene/json.hpp"
#include "tntaim/observed.hpp"
#include "tntaim/world.hpp"

namespace tntaim::bridge {

struct HostWorld {
  std::string name;
  /// Its game, server, physics and height.
  Scene stage;
  /// That physics, with the settings that only a machine feels.
  Physics machine_physics{};
};

/// {"name", "game", "server", "min_y", "max_y", "settings"}, and perhaps "machinery".
HostWorld decode_world(const JsonView& object);
HostWorld decode_world(std::string_view json);

struct CopiedColumn {
  Chunk chunk;
  Column column;
  /// Equal for two copies of an unchanged chunk.
  std::uint64_t hash = 0;
};

/// `blocks_json` is [{"state", "boxes": [{"lo", "hi"}], "resistance"}]. `layout` holds, for each
/// column: x, z, status, lowest section and the number of sections; then for each section: its
/// palette's size, that many indices into the blocks, and how many of `cells` it takes.
std::vector<CopiedColumn> decode_columns(std::string_view blocks_json,
                                         std::span<const std::int32_t> layout,
                                         std::span<const std::uint16_t> cells);

/// Tick, role (0 at the tick's end, 1 spawned, 2 gone), id, kind, position, velocity, fuse, power,
/// grounded and block. Position, velocity and power are the bits of doubles. Block 0 is sand, and
/// those from 1 on are the `falling_blocks`.
inline constexpr std::size_t words_per_sample = 14;

std::vector<Frame> decode_frames(std::span<const std::int64_t> words,
                                 std::span<const std::string> falling_blocks = {});

}  // namespace tntaim::bridge
