/// Hashes and seeded draws that are the same on every platform.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tntaim/geometry.hpp"

namespace tntaim {

/// Folds `value` into `hash`, with the mixing constants of SplitMix64.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  std::uint64_t bits = (std::rotl(hash, 23) ^ value) + hash + 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

constexpr std::uint64_t mix_int(std::uint64_t hash, std::int64_t value) {
  return mix(hash, static_cast<std::uint64_t>(value));
}

constexpr std::uint64_t mix_real(std::uint64_t hash, double value) {
  return mix(hash, std::bit_cast<std::uint64_t>(value));
}

constexpr std::uint64_t mix_point(std::uint64_t hash, Vec3 point) {
  return mix_real(mix_real(mix_real(hash, point.x), point.y), point.z);
}

constexpr std::uint64_t mix_text(std::uint64_t hash, std::string_view text) {
  for (const char letter : text) {
    hash = mix(hash, static_cast<unsigned char>(letter));
  }
  return mix(hash, text.size());
}

/// A uniform double in [0, 1).
constexpr double uniform(std::uint64_t hash) { return static_cast<double>(hash >> 11U) * 0x1p-53; }

struct PlaceHash {
  std::size_t operator()(Chunk chunk) const {
    const std::uint64_t x = static_cast<std::uint32_t>(chunk.x);
    return mix(0, (x << 32U) | static_cast<std::uint32_t>(chunk.z));
  }
  std::size_t operator()(Cell cell) const {
    return mix_int((*this)(Chunk{cell.x, cell.z}), cell.y);
  }
};

}  // namespace tntaim
