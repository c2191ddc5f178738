/// All that one setting of a cannon gives a run.
#pragma once

#include <optional>
#include <vector>

#include "machinery/stored_data.hpp"
#include "sim/batch.hpp"
#include "world/level.hpp"

namespace tntaim {

/// What a scene says of its machinery, whatever the setting.
struct Wiring {
  machinery::Items items{};
  /// As built.
  machinery::StoredData stored{};
  /// In the order in which they act.
  std::vector<Input> inputs{};
  /// In ascending order.
  std::vector<Cell> payload{};
  /// Nothing is named as the payload, so it is whatever starts within `body` and ends outside.
  bool aims_at_leavers = false;
  /// The scene's, or else the surroundings of its redstone.
  CellRange body = no_cells;
  /// It has plates or tripwire, so physics must say which cells it touches.
  bool has_sensors = false;
  /// Where the payload starts, as far as the scene tells.
  Vec3 muzzle{};
};

/// A machine with its dials set.
struct MachineStart {
  const Wiring* wiring = nullptr;
  EditsRef blocks{};
  /// Where the setting differs from the scene.
  std::vector<Cell> changed{};
  machinery::StoredData stored{};
};

/// Numbers the draws of a machine's TNT by its source, so that loading one more dispenser changes
/// no other's kick.
class SourceDraws {
 public:
  int next(Cell source) {
    const std::uint64_t place = mix_point(0, corner_of(source));
    return static_cast<int>(mix_int(place, fired_[source]++) >> 33U);
  }

 private:
  machinery::CellMap<int> fired_;
};

struct Launch {
  /// In entering order.
  std::vector<Spawn> spawns{};
  std::optional<MachineStart> machine{};
};

}  // namespace tntaim
