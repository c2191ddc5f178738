/// A screen bounds where a whole box of counts can take the payload. It only ever rules settings
/// out.
#pragma once

#include <vector>

#include "solve/banks/bank_case.hpp"

namespace tntaim {

/// Some settings of one case, at some ticks after the push. Both ends are included.
struct Region {
  /// No setting here comes nearer at these ticks.
  double bound = 0;
  BankCounts least{};
  BankCounts most{};
  int first_tick = 0;
  int last_tick = 0;
  std::uint32_t bank_case = 0;
  std::uint32_t screen = 0;
};

class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen& operator=(Screen&&) = delete;
  virtual ~Screen() = default;

  /// Shrinks the region to what may come within `radius`, and raises its bound. False if nothing
  /// may.
  virtual bool narrow(Region& region, double radius) const = 0;
  /// Adds smaller regions that hold all of it that may come within `radius`. False if it is one
  /// setting that is worth running.
  virtual bool divide(const Region& region, double radius, std::vector<Region>& parts) const = 0;
  /// Whether some banks can make up for others, so that very many settings come near.
  [[nodiscard]] virtual bool has_spare_banks() const = 0;
};

}  // namespace tntaim
