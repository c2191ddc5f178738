/// The steps of a scan. Each learns by running the build, so none knows any design of cannon.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "cannon/scan/wiring_walk.hpp"
#include "tntaim/predict.hpp"
#include "tntaim/scan.hpp"

namespace tntaim::scanning {

/// A machine without dials of its own, and what it does.
struct Fired {
  Cannon cannon;
  /// With every entity that its blocks make, and every change of a block.
  Prediction shot;
};

int watched_ticks(const Scene& scene);
/// No blast breaks a block, so that no draw decides what is found.
Prediction fire(const Cannon& cannon, const Setting& setting, int ticks, const Control& control);
Fired fire(Scene scene, const Control& control);
const machinery::Part& part_at(const Cannon& cannon, Cell cell);
bool holds_items(const Cannon& cannon, Cell cell);

/// The scene with a dial for each of these cells alone, named by `cell_text`.
Cannon with_a_dial_each(Scene scene, MachineDialKind kind, std::span<const Cell> cells);

CellRange find_body(const Cannon& cannon, const WiredCells& wired);

struct Payload {
  /// As `Track::source` has them.
  std::set<Cell> sources{};
  /// Where its dispensers and blocks are before the shot.
  std::set<Cell> cells{};
  /// Where the one that goes furthest appears.
  Vec3 start{};
  std::optional<Facing> facing{};
  /// It leaves the body. Otherwise it is only the best guess.
  bool is_thrown = false;
};
Payload find_payload(const Fired& fired, const Control& control);

/// A lever that changes the shot.
struct Lever {
  Cell cell;
  /// How much more TNT is lit while it is on; negative for less.
  int weight = 0;
  /// The sources that fire with it one way only.
  std::set<Cell> gated{};
};
std::vector<Lever> try_levers(const Fired& built, std::span<const Cell> levers,
                              const Control& control);
/// The scene with each of these levers set to let its bank fire.
Scene with_banks_open(const Cannon& cannon, std::span<const Lever> levers);
/// `full` fires every dispenser that can be made to.
std::vector<MachineDial> lever_dials(const Fired& full, std::span<const Lever> levers,
                                     const Payload& payload);

/// The dispensers of each charge.
std::vector<std::set<Cell>> find_charges(const Fired& full);
/// One for each charge, but for the dispensers in `taken`. A dispenser that is empty as built and
/// fires with the payload is added to that.
std::vector<MachineDial> count_dials(const Cannon& built, const Fired& full,
                                     const std::set<Cell>& taken, Payload& payload);

struct Delay {
  /// In the order that the signal passes them.
  std::vector<Cell> repeaters{};
  /// It times nothing but dispensers of charges.
  bool only_charges = false;
};
/// Those of the payload first, and then the longer ones. One that only splits a charge is left out.
std::vector<Delay> find_delays(const Fired& fired, const Payload& payload,
                               std::vector<Diagnostic>& warnings, const Control& control);

/// Keeps the first `limits::scanned_controls`.
void limit_controls(std::vector<Cell>& cells, std::vector<Diagnostic>& warnings);

}  // namespace tntaim::scanning
