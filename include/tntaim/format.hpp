/// Scene files, and results as text, JSON, CSV and SVG. All text written is UTF-8.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/cannon.hpp"
#include "tntaim/predict.hpp"
#include "tntaim/scene.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

/// The `format` of JSON answers, and of scene files that use no later key.
inline constexpr int format_version = 1;
/// The highest `format` of a scene file that this release reads.
inline constexpr int newest_scene_format = 2;

/// Reads JSON in UTF-8 or UTF-16, with or without comments and trailing commas. Throws
/// `InputError`; its argument "where" is a place such as "groups[1].count" or "line 3, column 7".
/// Whether the scene makes sense as a whole is checked by `Cannon`.
Scene read_scene(std::string_view bytes);
Scene read_scene_file(const std::filesystem::path& file);
/// `read_scene` gives the same scene back. Keys at their default are left out.
std::string write_scene(const Scene& scene);

/// A scene file that is built into the library.
struct Example {
  std::string_view name;
  std::string_view text;
};
/// In alphabetical order.
std::span<const Example> examples();
/// Throws `InputError`, naming the nearest, if there is no such example.
const Example& find_example(std::string_view name);
/// Likewise, and read.
Scene example_scene(std::string_view name);

// A report is a result together with what is needed to show it.

struct PredictReport {
  Cannon cannon;
  Setting setting;
  Prediction prediction;
  /// Text only: list every tick of each path, not just a dozen.
  bool every_tick = false;
};

struct SolveReport {
  Cannon cannon;
  SolveOptions options;
  SolveResult result;
  /// Of the first solution. The picture has no arc without it.
  std::optional<Prediction> best{};
  /// How long the solve took, if that is to be shown.
  std::optional<double> seconds{};
};

/// The answers of `solve_each`. It has no picture.
struct TargetsReport {
  std::vector<SolveReport> answers{};
  std::optional<double> seconds{};
};

struct TableReport {
  Cannon cannon;
  RangeTable table;
};

struct SpreadReport {
  Cannon cannon;
  Setting setting;
  SpreadOptions options;
  Spread spread;
};

/// The blocks that a shot, or a single blast, breaks.
struct DamageReport {
  Cannon cannon;
  /// Absent for a single blast.
  std::optional<Setting> setting{};
  std::vector<Explosion> explosions{};
  BlastReport blast{};
};

/// Tables for people. Their layout may change between releases; warnings are not included.
void write_text(std::ostream& out, const PredictReport& report);
void write_text(std::ostream& out, const SolveReport& report);
void write_text(std::ostream& out, const TargetsReport& report);
void write_text(std::ostream& out, const TableReport& report);
void write_text(std::ostream& out, const SpreadReport& report);
void write_text(std::ostream& out, const DamageReport& report);

/// Doubles read back exactly.
void write_json(std::ostream& out, const PredictReport& report);
void write_json(std::ostream& out, const SolveReport& report);
void write_json(std::ostream& out, const TargetsReport& report);
void write_json(std::ostream& out, const TableReport& report);
void write_json(std::ostream& out, const SpreadReport& report);
void write_json(std::ostream& out, const DamageReport& report);

/// A header, then one row for each path point, solution, setting, shot or block.
void write_csv(std::ostream& out, const PredictReport& report);
void write_csv(std::ostream& out, const SolveReport& report);
void write_csv(std::ostream& out, const TargetsReport& report);
void write_csv(std::ostream& out, const TableReport& report);
void write_csv(std::ostream& out, const SpreadReport& report);
void write_csv(std::ostream& out, const DamageReport& report);

void write_svg(std::ostream& out, const PredictReport& report);
void write_svg(std::ostream& out, const SolveReport& report);
void write_svg(std::ostream& out, const TableReport& report);
void write_svg(std::ostream& out, const SpreadReport& report);
void write_svg(std::ostream& out, const DamageReport& report);

}  // namespace tntaim
