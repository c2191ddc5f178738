/// From blocks alone to a cannon: finds a build's input, body, payload and dials.
#pragma once

#include <optional>
#include <vector>

#include "tntaim/control.hpp"
#include "tntaim/diagnostic.hpp"
#include "tntaim/scene.hpp"
#include "tntaim/world.hpp"

namespace tntaim {

namespace limits {
/// Cells, air included, that `copy_build` may be asked to copy.
inline constexpr int copied_cells = 1 << 21;
/// A scan watches a build for this long after its last input.
inline constexpr int scanned_ticks = 600;
/// Repeaters, and levers, that a scan tries. Each takes one run.
inline constexpr int scanned_controls = 1024;
}  // namespace limits

struct ScanOptions {
  /// The button or lever that fires it. Absent: the scene's own inputs; without any, its only
  /// button or lever; or its only button, if every lever turns out to be a dial.
  std::optional<Cell> press{};
  /// Only what is in these cells can be the input. Absent: all.
  std::optional<CellRange> within{};
  /// Without this only the input and the body are found, which takes no run.
  bool find_dials = true;
};

struct Scanned {
  /// Its blocks are those given, and every dial defaults to the build as it stands.
  Scene scene;
  /// What was found: the input, the body, the payload, and then each dial.
  std::vector<Diagnostic> findings{};
  /// What was left out or is in doubt.
  std::vector<Diagnostic> warnings{};
};

/// Fires the build, and fires it again with each repeater and lever changed, to see what each one
/// does. Replaces the scene's `payload` and `dials`; a `body`, `origin` or `facing` is kept.
/// Throws `InputError`, which lists the buttons and levers if the input is in doubt.
Scanned scan(Scene scene, const ScanOptions& options = {}, const Control& control = {});

struct CopiedBuild {
  /// For a scene's `blocks`, air included.
  std::vector<BlockFill> blocks{};
  /// Indices into `blocks`: the containers and comparators that are wired in, one cell each. The
  /// caller fills in their `items` or `output`.
  std::vector<std::size_t> storing{};
  /// Encloses `blocks`.
  CellRange body{};
  /// Columns that the wiring reaches and an unknown world lacks. Add them, and copy again.
  std::vector<Chunk> missing{};
  std::vector<Diagnostic> warnings{};
};

/// Follows the wiring from one button or lever, and copies it with what lies close around it:
/// supports, water, walls and mounts. It runs nothing. Throws `InputError` if `input` holds
/// another block, or as soon as the copy has more than `most_cells`.
CopiedBuild copy_build(const World& world, Cell input, BlockSet blocks = BlockSet::modern,
                       int most_cells = 100'000, const Control& control = {});

}  // namespace tntaim
