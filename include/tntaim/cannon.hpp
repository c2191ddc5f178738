/// A scene made ready to run, and its dials.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/diagnostic.hpp"
#include "tntaim/rules.hpp"
#include "tntaim/scene.hpp"
#include "tntaim/world.hpp"

namespace tntaim {

enum class DialKind : std::uint8_t { count, tick, mode };

struct Dial {
  /// "charge.count", "shot.tick" or "mode".
  std::string name;
  DialKind kind = DialKind::count;
  /// Index into the scene's groups; unused for the mode.
  std::size_t group = 0;
  /// The mode's range is that of the indices into the scene's modes. `initial` is always set.
  DialRange range{};
  /// With switches, the values on offer in ascending order; otherwise empty.
  std::vector<int> sums{};
  /// Index into the scene's `dials`, if it is one of those. Repeaters are a `tick`, dispensers a
  /// `count`, and levers a `count` with switches.
  std::optional<std::size_t> machine_dial{};

  /// How many values are on offer.
  [[nodiscard]] int size() const;
  /// The value at `index`, in ascending order.
  [[nodiscard]] int value(int index) const;
  [[nodiscard]] bool offers(int value) const;
  /// The fewest switches that add up to `value`, largest first; empty without switches.
  [[nodiscard]] std::vector<int> switches_for(int value) const;
};

/// One value for each of a cannon's dials, in the same order.
using Setting = std::vector<int>;

/// Immutable, cheap to copy, and safe to share between threads.
class Cannon {
 public:
  /// Lays the scene's blocks over `terrain`. Throws `InputError` if the scene makes no sense; its
  /// argument "where" is then the place in a scene file, such as "groups[1].count".
  explicit Cannon(Scene scene, const World& terrain = {});
  /// With these rules in place of those of the scene's game, server and physics.
  Cannon(Scene scene, const World& terrain, const Rules& rules);

  [[nodiscard]] const Scene& scene() const;
  [[nodiscard]] const Rules& rules() const;
  [[nodiscard]] const World& world() const;
  /// In file order, a group's count before its tick; then a machine's, and the mode last.
  [[nodiscard]] const std::vector<Dial>& dials() const;
  /// Those that hold for every setting. Every result repeats them.
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const;

  [[nodiscard]] Setting default_setting() const;
  /// Turns one dial, as typed: a number or a mode's name. A tick may also be given as "20rt", in
  /// redstone ticks. Throws `InputError` for an unknown dial, or a value that it does not offer.
  void set(Setting& setting, std::string_view dial, std::string_view value) const;
  /// The groups as this setting makes them: the mode applied, every count and tick a fixed value.
  [[nodiscard]] std::vector<Group> groups(const Setting& setting) const;
  /// How much TNT this setting uses. A machine is run to tell, for at most 1,000 ticks.
  [[nodiscard]] std::int64_t tnt_used(const Setting& setting) const;
  /// For each dial, the cells to change. Added to the scene's blocks in this order, they make that
  /// setting. For levers they include the redstone that follows them.
  [[nodiscard]] std::vector<std::vector<BlockFill>> changes(const Setting& setting) const;

  struct Data;
  /// For the engine itself.
  [[nodiscard]] const Data& data() const { return *data_; }

 private:
  std::shared_ptr<const Data> data_;
};

/// A delay as repeaters in a row: `on_four` of them set to 4, then one set to `last` (0 = none).
struct Repeaters {
  int on_four = 0;
  int last = 0;
  /// One game tick is left over, which repeaters cannot give.
  bool odd_tick = false;
};
Repeaters repeaters_for(int game_ticks);

}  // namespace tntaim
