/// Coordinates as people type and paste them, on the command line and in the game. Each function
/// throws `InputError` with the cause and the remedy, and refuses what could be read in two ways.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/geometry.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

/// The game's conventions. Files and the command line use neither.
struct PlaceOptions {
  /// An X or Z without a decimal point means the middle of that block.
  bool block_middles = false;
  /// What "~" is measured from. Without it a relative coordinate is refused.
  std::optional<Vec3> relative_to{};
};

struct Place {
  /// With `any_height`, Y is that of `relative_to`, or else 0.
  Vec3 point{};
  bool any_height = false;
  /// A number had a fraction, which `cell_at(point)` would drop.
  bool has_decimals = false;
  /// The words after the last coordinate, in lower case.
  std::vector<std::string> rest{};
};

/// "1 64 -3", "1,64,-3", "x=1 z=-3 y=64", F3's "XYZ: 1.5 / 64.0 / -2.5", a command that F3
/// copies, or a line that /data get prints. Y may be "any", be "~" between fixed numbers, or be
/// left out. Within `limits::coordinate`.
Place read_place(std::string_view text, const PlaceOptions& options);
/// Likewise, with no words after it.
Target read_target(std::string_view text, const PlaceOptions& options);
/// Likewise, with a height.
Vec3 read_point(std::string_view text, const PlaceOptions& options);

inline Target parse_target(std::string_view text) { return read_target(text, {}); }
inline Vec3 parse_point(std::string_view text) { return read_point(text, {}); }
/// The cell that holds the point.
inline Cell parse_cell(std::string_view text) { return cell_at(parse_point(text)); }

/// As `parse_point`; but of all of an entity's data, it takes the "Motion" and not the "Pos".
Vec3 parse_velocity(std::string_view text);

/// What a line of /data get says of an entity. It is the same in every language.
struct EntityData {
  std::optional<Vec3> position{};
  std::optional<Vec3> velocity{};
  /// The line is one list, which could be either.
  std::optional<Vec3> unnamed{};
  std::optional<int> fuse{};
};
EntityData read_entity_data(std::string_view line);

/// Exactly `count` numbers, apart by spaces, commas, semicolons or slashes.
std::vector<double> parse_numbers(std::string_view text, std::size_t count);

}  // namespace tntaim
