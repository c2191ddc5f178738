/// The cannon of PearlCalculatorCore and its successors: two banks, each of which can be moved
/// from its resting corner to the two next to it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "io/calculators/pearl_cannon.hpp"

namespace tntaim::imports {

/// Bit 0 is set in the east, bit 1 in the south.
enum class Corner : std::uint8_t { north_west, north_east, south_west, south_east };
inline constexpr std::array<std::string_view, 4> corner_keys{"NorthWestTNT", "NorthEastTNT",
                                                             "SouthWestTNT", "SouthEastTNT"};
Corner opposite(Corner corner);

struct FourCorners {
  /// By `Corner`. X and Z count from the chamber's centre; Y is the world's.
  std::array<Vec3, 4> tnt{};
  std::optional<Vec3> vertical_tnt{};
  /// X and Z are those of the chamber's centre; Y is the pearl's.
  Vec3 chamber{};
  /// Of the pearl from that centre; Y is 0.
  Vec3 offset{};
  Vec3 motion{};
  /// Just after the blast, a piston puts the pearl at this height and stops its rise.
  std::optional<double> levelled_at{};

  Corner red_rest = Corner::south_east;
  Corner blue_rest = Corner::north_west;
  /// How the file spells the keys of those two.
  std::string_view red_key = "DefaultRedTNTDirection";
  std::string_view blue_key = "DefaultBlueTNTDirection";
  Bank red{};
  Bank blue{};
  Bank vertical{};
  /// By `Facing`.
  std::array<std::string, 4> bits{};
  Facing last_direction = Facing::south;
};

void set_four_corners(FourCorners layout, const Destination& destination, Imported& imported);

}  // namespace tntaim::imports
