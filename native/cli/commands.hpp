/// What was typed, as a struct for each command. parser/options.hpp binds the options to these, and
/// commands/NAME.cpp runs them. A file's name is as typed; "-" is a standard stream.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "cli/command.hpp"
#include "cli/syntax.hpp"
#include "tntaim/design.hpp"
#include "tntaim/import.hpp"
#include "tntaim/models.hpp"
#include "tntaim/predict.hpp"
#include "tntaim/saved_world.hpp"
#include "tntaim/site.hpp"
#include "tntaim/solve.hpp"

namespace tntaim::cli {

inline constexpr int most_threads = 256;
inline int usual_threads() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
}

struct OutputArgs {
  bool json = false;
  bool csv = false;
  std::optional<std::string> svg;
};

struct TerrainArgs {
  std::optional<std::string> world;
  Dimension dimension = Dimension::overworld;
  std::optional<std::string> schematic;
  std::optional<Cell> schematic_at;
};

struct SceneArgs {
  std::string file;
  /// Each is "DIAL=VALUE".
  std::vector<std::string> set;
  int ticks = PredictOptions{}.ticks;
  bool intact = false;
  std::optional<Cell> origin;
  std::optional<Facing> facing;
  bool mirror = false;
  std::optional<GameVersion> game;
  std::optional<Server> server;
  TerrainArgs terrain;
  /// For a FILE that is a schematic.
  std::optional<Cell> at;
  std::optional<std::string> into;
  /// The command has an --at of its own, so --schematic-at stands in.
  bool at_is_taken = false;
  std::optional<Cell> press;
  /// Each is "KEY=VALUE".
  std::vector<std::string> physics;
  /// For a FILE of another tool's.
  ImportOptions import;
};

struct SolveArgs {
  SceneArgs scene;
  OutputArgs output;
  SolveOptions options{};
  std::optional<Target> target;
  std::optional<std::string> targets;
  /// Each is "DIAL=VALUE" or "DIAL=A..B".
  std::vector<std::string> bounds;
  std::optional<Dimension> target_in;
  Dimension cannon_in = Dimension::nether;
  bool stats = false;
  int threads = usual_threads();
};

struct PredictArgs {
  SceneArgs scene;
  OutputArgs output;
  PredictOptions options;
  bool every_tick = false;
};

struct SpreadArgs {
  SceneArgs scene;
  OutputArgs output;
  SpreadOptions options;
  int threads = usual_threads();
};

struct TableArgs {
  SceneArgs scene;
  OutputArgs output;
  int threads = usual_threads();
};

struct BlastArgs {
  SceneArgs scene;
  OutputArgs output;
  std::optional<Vec3> at;
  double power = 4;
};

struct TimelineArgs {
  SceneArgs scene;
  OutputArgs output;
};

struct CompletionArgs {
  Shell shell = Shell::bash;
  std::vector<CommandSyntax> commands;
};

struct ExamplesArgs {
  std::optional<std::string> name;
};

struct ExportArgs {
  SceneArgs scene;
  std::optional<std::string> output;
  bool json = false;
  std::optional<std::string> ucsm;
  bool allow_damage = false;
  int threads = usual_threads();
};

struct PlanArgs {
  SceneArgs scene;
  OutputArgs output;
};

struct DesignArgs {
  DesignOptions options{};
  GameVersion game{};
  Server server = Server::vanilla;
  /// Each is "KEY=VALUE".
  std::vector<std::string> physics;
  TerrainArgs terrain;
  std::optional<std::string> output;
  std::optional<std::string> scene;
  std::optional<std::string> svg;
  bool json = false;
  int threads = usual_threads();
};

struct SiteArgs {
  SceneArgs scene;
  OutputArgs output;
  SiteOptions options{};
  int threads = usual_threads();
};

struct FormulaArgs {
  OutputArgs output;
  std::optional<double> v0r;
  std::optional<double> v0y;
  std::optional<double> y0;
  std::optional<double> seconds;
  std::optional<std::array<double, 2>> reach;
  std::optional<double> furthest;
  std::optional<double> floor;
  std::optional<std::string> observed;
  std::optional<int> push_tick;
};

struct ImportArgs {
  std::string file;
  ImportOptions options;
  std::optional<std::string> into;
  std::string output = "-";
  bool json = false;
  bool scan = false;
  std::optional<Cell> press;
  std::vector<std::string> physics;
};

struct TetherArgs {
  OutputArgs output;
  tether::Setup setup;
  int ticks = 1000;
  std::optional<std::string> constants;
  std::optional<std::string> anchor_path;
};

Exit run(const SolveArgs& args, const Console& console);
Exit run(const PredictArgs& args, const Console& console);
Exit run(const SpreadArgs& args, const Console& console);
Exit run(const TableArgs& args, const Console& console);
Exit run(const BlastArgs& args, const Console& console);
Exit run(const TimelineArgs& args, const Console& console);
Exit run(const CompletionArgs& args, const Console& console);
Exit run(const ExamplesArgs& args, const Console& console);
Exit run(const ExportArgs& args, const Console& console);
Exit run(const PlanArgs& args, const Console& console);
Exit run(const DesignArgs& args, const Console& console);
Exit run(const SiteArgs& args, const Console& console);
Exit run(const FormulaArgs& args, const Console& console);
Exit run(const ImportArgs& args, const Console& console);
Exit run(const TetherArgs& args, const Console& console);

}  // namespace tntaim::cli
