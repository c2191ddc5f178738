// PearlCalculatorRS's share code: "#", then base64.
#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "io/calculators/four_corners.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::imports {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Without the "#", the padding, and what a chat or a mail puts around it and inside it.
std::string digits_of(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char letter) {
    return std::string_view("#=`\" \t\n").find(letter) != std::string_view::npos;
  });
  return digits;
}

std::string from_base64(std::string_view digits) {
  std::string bytes;
  std::size_t pending = 0;
  unsigned pending_bits = 0;
  for (const char digit : digits) {
    pending = (pending << 6U) | base64_digits.find(digit);
    pending_bits += 6;
    if (pending_bits >= 8) {
      pending_bits -= 8;
      bytes.push_back(static_cast<char>(pending >> pending_bits));
    }
  }
  return bytes;
}

/// Zero over data that ends in its own right checksum.
std::uint8_t crc8(std::string_view bytes) {
  constexpr unsigned polynomial = 0x107;
  unsigned remainder = 0;
  for (const char byte : bytes) {
    remainder ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) {
      remainder = (remainder << 1U) ^ (remainder >= 0x80 ? polynomial : 0);
    }
  }
  return static_cast<std::uint8_t>(remainder);
}

void read_geometry(ByteReader& input, FourCorners& layout) {
  std::uint32_t present = input.little_endian(3);
  const auto number = [&]() -> double {
    const bool given = (present & 1U) != 0;
    present >>= 1U;
    const double value = given ? std::bit_cast<float>(input.little_endian(4)) : 0;
    if (!(std::abs(value) <= limits::coordinate)) {
      refuse_damaged("it holds a number that is no coordinate");
    }
    return value;
  };
  const auto point = [&] { return Vec3{number(), number(), number()}; };
  for (const Corner corner :
       {Corner::north_east, Corner::north_west, Corner::south_east, Corner::south_west}) {
    layout.tnt.at(static_cast<std::size_t>(corner)) = point();
  }
  layout.offset = {number(), 0, number()};
  layout.chamber = point();
  layout.motion = point();
}

Corner corner_of_code(unsigned code) {
  constexpr unsigned north_west = 4;
  if (code / north_west != 1) {
    refuse_damaged("it names no corner for a bank");
  }
  return static_cast<Corner>(code - north_west);
}

void read_directions(unsigned codes, FourCorners& layout) {
  constexpr std::array by_code{Facing::south, Facing::west, Facing::north, Facing::east};
  for (const char* bits : {"00", "01", "10", "11"}) {
    std::string& slot = layout.bits.at(static_cast<std::size_t>(by_code.at(codes % 4)));
    slot = slot.empty() ? bits : slot;
    codes /= 4;
  }
}

}  // namespace

bool is_share_code(std::string_view text) {
  constexpr std::size_t shortest = 12;
  constexpr std::size_t longest = 1000;
  if (text.size() > longest || text.find('#') >= text.find_first_of(base64_digits)) {
    return false;
  }
  const std::string digits = digits_of(text);
  // A ratio may start with a comment.
  return digits.size() >= shortest &&
         digits.find_first_not_of(base64_digits) == std::string::npos && !is_ratio(text);
}

void read_share_code(std::string_view text, const Destination& destination, Imported& imported) {
  const std::string bytes = from_base64(digits_of(text));
  if (crc8(bytes) != 0) {
    refuse("share_code_checksum",
           "The share code fails its checksum: it is cut short or mistyped. Copy it again.");
  }
  ByteReader input(std::string_view(bytes).substr(0, bytes.size() - 1));
  FourCorners layout;
  // The bit above the count only says how the switches are drawn.
  const unsigned switch_count = input.byte() % 32U;
  layout.red.max = static_cast<int>(input.little_endian(2));
  read_geometry(input, layout);
  const unsigned corners = input.byte();
  layout.red_rest = corner_of_code(corners / 16);
  layout.blue_rest = corner_of_code(corners % 16);
  const unsigned directions = input.byte();
  if (switch_count > 0) {
    read_directions(directions, layout);
  }
  for (unsigned index = 0; index < switch_count; ++index) {
    const std::uint32_t weight = input.varint();
    if (std::cmp_greater(weight, limits::pinned_count)) {
      refuse_over_limit("TNT on one switch", limits::pinned_count, "Check the switches' values.");
    }
    if (weight > 0) {
      layout.red.switches.push_back(static_cast<int>(weight));
    }
  }
  layout.blue = layout.red;

  imported.format = ImportFormat::share_code;
  imported.warnings.push_back(diagnostic(
      "share_code_rounded",
      "A share code keeps 7 digits of each number, and no vertical bank. For very long shots, "
      "import the cannon's JSON instead."));
  set_four_corners(std::move(layout), destination, imported);
}

}  // namespace tntaim::imports
