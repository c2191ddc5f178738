/// The groups of blocks whose rules are confirmed, or not, together.
#pragma once

#include <cstdint>

/// The bits of `MachineRules::unconfirmed`.
namespace tntaim::mechanism {

inline constexpr std::uint32_t dust = 1U << 0U;
inline constexpr std::uint32_t comparators = 1U << 1U;
inline constexpr std::uint32_t plates = 1U << 2U;
inline constexpr std::uint32_t note_blocks = 1U << 3U;
inline constexpr std::uint32_t hoppers = 1U << 4U;
inline constexpr std::uint32_t rails = 1U << 5U;
inline constexpr std::uint32_t tripwire = 1U << 6U;
inline constexpr std::uint32_t doors = 1U << 7U;
inline constexpr std::uint32_t walls = 1U << 8U;
inline constexpr std::uint32_t sand = 1U << 9U;
/// Every block that is in none of these.
inline constexpr std::uint32_t others = 1U << 10U;
inline constexpr std::uint32_t all = (others << 1U) - 1;

}  // namespace tntaim::mechanism
