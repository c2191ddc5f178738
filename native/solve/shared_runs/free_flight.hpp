/// TNT after its last push. The closed forms show for how many ticks it is sure to meet nothing,
/// and the vector kernel then takes those ticks, several flights at once.
#pragma once

#include <array>

#include "solve/shared_runs/payload_run.hpp"

namespace tntaim {

/// Where one setting's payload is wanted.
struct WantedTick {
  /// How many of the record's events come before it.
  std::uint32_t events = 0;
  int tick = 0;
  const Spawn* spawn = nullptr;
  Outcome* outcome = nullptr;
};

/// One flight serves every fuse.
struct Flight {
  PayloadState state;
  EditsRef blocks;
  /// In ascending order of tick.
  std::span<const WantedTick> wanted_ticks;
  /// The next ticks that are known to be free.
  int clear = 0;
};

class FreeFlight {
 public:
  FreeFlight(const Rules& rules, int ticks);

  /// Fills in the outcome of every stop.
  void fly(RunContext& context, std::span<Flight> flights) const;

 private:
  static constexpr int longest_glide = 128;

  [[nodiscard]] bool is_clear(RunContext& context, const Motion& motion, int ticks) const;
  /// Some versions turn a component under 1e-7 into zero, even in free air.
  [[nodiscard]] int ticks_before_snap(const Rules& rules, Vec3 v, int most) const;
  [[nodiscard]] int clear_ticks(RunContext& context, const Motion& motion, int wanted) const;
  /// Takes ticks one by one until a glide can follow; returns its length, or 0 at the flight's end.
  int prepare(RunContext& context, Flight& flight) const;

  int ticks_;
  bool glides_;
  /// After n free ticks, how far a unit of velocity has carried, and how far gravity has pulled.
  std::array<double, longest_glide + 1> carry_{};
  std::array<double, longest_glide + 1> drop_{};
};

}  // namespace tntaim
