/// What a block, or anything in a region, can do to an entity. Searches skip what lacks a feature.
#pragma once

#include <cstdint>

namespace tntaim {

using Features = std::uint8_t;

namespace feature {
/// Not air.
inline constexpr Features any = 1;
/// May stop an entity or a ray.
inline constexpr Features shape = 2;
inline constexpr Features oversized = 4;
inline constexpr Features fluid = 8;
/// Bounces, slows or lifts; or is not modelled.
inline constexpr Features special = 16;
inline constexpr Features tnt = 32;
/// Only it asks how far an entity has fallen.
inline constexpr Features powder_snow = 64;
inline constexpr Features geyser = 128;
}  // namespace feature

constexpr bool has(Features set, unsigned wanted) { return (set & wanted) != 0; }

}  // namespace tntaim
