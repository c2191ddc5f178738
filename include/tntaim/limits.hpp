/// The largest inputs accepted. Past one, a call throws `InputError`.
#pragma once

#include <cstdint>

namespace tntaim::limits {

inline constexpr int moving_entities = 10'000;
inline constexpr int pinned_count = 1 << 24;
inline constexpr int ticks = 100'000;
inline constexpr std::int64_t path_points = 2'000'000;
inline constexpr std::int64_t filled_cells = std::int64_t{1} << 26;
/// Sections of 16 x 16 x 16 cells that a scene's blocks may reach into.
inline constexpr std::int64_t sections = 1 << 16;
inline constexpr double coordinate = 30'000'000;
/// Blocks per tick, on each axis, as given in a scene.
inline constexpr double speed = 30'000'000;
/// The game's own cap.
inline constexpr float blast_power = 128;
inline constexpr std::int64_t simulated_settings = 1'000'000;
inline constexpr int solutions = 1'000'000;
inline constexpr int shots = 1'000'000;
inline constexpr std::int64_t scene_bytes = 16 << 20;
inline constexpr int nesting = 64;
/// In one run of a machine: updates, scheduled ticks and piston events.
inline constexpr std::int64_t block_updates = 100'000'000;
/// Listed by one prediction.
inline constexpr std::int64_t block_changes = 2'000'000;
/// And comparators, in a machine.
inline constexpr int containers = 200'000;
inline constexpr int machine_dials = 256;
/// Within which a machine must be at rest after the levers of a dial were flipped.
inline constexpr int settling_ticks = 400;

}  // namespace tntaim::limits
