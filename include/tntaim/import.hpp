/// Other tools' cannon files and schematics, as scenes; and range tables for other tools.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/diagnostic.hpp"
#include "tntaim/scene.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

enum class ImportFormat : std::uint8_t {
  /// The JSON of PearlCalculatorCore and PearlCalculatorRS: one cannon, or a list of them.
  pearl_calculator,
  pearl_calculator_list,
  /// PearlCalculatorRS's "#..." text.
  share_code,
  lsp,
  ratio,
  carpet_log,
  sponge_schematic,
  litematic,
  /// What a structure block saves, as .nbt.
  structure,
  /// MCEdit's .schematic, with the numbered blocks of 1.12 and earlier.
  numbered_schematic,
  /// The config.json of Pearl-Calculator-rs, which has the measured push of one TNT.
  measured_pearl_config,
};

constexpr bool is_schematic(ImportFormat format) {
  return format >= ImportFormat::sponge_schematic && format <= ImportFormat::numbered_schematic;
}

/// The enumerator's own name, such as "share_code".
std::string_view to_string(ImportFormat format);

enum class TickUnit : std::uint8_t { game, redstone };

struct ImportOptions {
  /// Absent: that of `into`, or else the one that the file names.
  std::optional<GameVersion> game{};
  std::optional<Server> server{};
  /// Of a file that lists several cannons or shots: a name, or a number from 1. Empty: the
  /// selected cannon, or the last shot.
  std::string cannon{};
  /// Moves a pearl cannon so that its pearl is at this X and Z.
  std::optional<std::array<double, 2>> pearl_at{};
  /// Keeps a log's random priming kicks, and so gives that very shot instead of a cannon to aim.
  bool replay = false;
  /// What a ratio's ticks are. Needed unless every line says "GT" or "RT".
  std::optional<TickUnit> tick_unit{};
  /// Where a schematic's lowest corner goes. Absent: cell 0, 0, 0.
  std::optional<Cell> at{};
  /// A schematic is the cannon's `body`, not scenery.
  bool body = false;
  /// Refuses a schematic whose scene would be too large to be read back from a file.
  bool for_saving = true;
  /// The scene to add to. It gets a schematic's blocks; or a ratio's counts and ticks, by group
  /// name; or, in place of its own, the groups and modes of any other file.
  std::optional<Scene> into{};
  /// A schematic is to be fired (see scan.hpp). It is pasted with its air, and refused if it was
  /// saved in mid-motion. If none of its dispensers holds anything, all are loaded with TNT.
  bool to_fire = false;
  /// In place of that of `into`.
  std::optional<Physics> physics{};
  /// A ratio's stand-in cannon: how many blocks out its wall is. Absent: 64. Zero: it is to stand
  /// in real terrain, and gets no wall and no ground.
  std::optional<int> wall{};
  /// What that wall is made of. Absent: obsidian.
  std::optional<std::string> wall_block{};
  /// The y of its guider. Absent: 10 under the top of the world.
  std::optional<int> guider{};
};

struct Imported {
  Scene scene;
  ImportFormat format = ImportFormat::pearl_calculator;
  /// What the other tool was last aimed at.
  std::optional<Target> target{};
  /// What was assumed, rounded or left out.
  std::vector<Diagnostic> warnings{};
  /// Of a schematic, where it was put.
  std::optional<CellRange> bounds{};
};

/// Reads a whole file, whose format is told from its content. Throws `InputError`.
Imported import_cannon(std::string_view bytes, const ImportOptions& options);

/// The two files of a cannon in the mod UCSM. Line n of each is one setting.
struct UcsmFiles {
  /// Pt.txt: where it bursts, from the corner of the scene's origin cell, firing toward -Z.
  std::string points;
  /// Ct.txt: its dials.
  std::string settings;
};

/// Leaves out the settings that never end and, unless allowed, those that may break the cannon.
UcsmFiles export_ucsm(const Cannon& cannon, const RangeTable& table, bool allow_damage = false);

}  // namespace tntaim
