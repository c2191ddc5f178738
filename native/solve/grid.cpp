#include "solve/grid.hpp"

#include "base/text.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {

Grid::Grid(const std::vector<Dial>& dials, std::span<const std::optional<int>> held)
    : dials_(dials), held_(held.begin(), held.end()) {
  held_.resize(dials.size());
  for (std::size_t i = 0; i < dials.size(); ++i) {
    count_ *= held_[i] ? 1 : dials[i].size();
  }
}

bool Grid::can_be_simulated() const { return count_ <= limits::simulated_settings; }

std::size_t Grid::size() const {
  if (!can_be_simulated()) {
    refuse("too_many_settings",
           "The dials have {count} settings, and at most {limit} can be simulated one by one. "
           "Narrow a dial, or give it a larger step; for a table, hold one with --set. (Solve can "
           "search more when one pearl, or one TNT in empty space, is pushed only by pinned groups "
           "that each have one position and break no block. With --intact, none breaks.)",
           {{"count", count_ < 1e15 ? rounded_text(count_, 0) : "over 10^15"},
            {"limit", std::to_string(limits::simulated_settings)}});
  }
  return static_cast<std::size_t>(count_);
}

void Grid::get(std::size_t index, Setting& setting) const {
  setting.resize(dials_.size());
  auto rest = static_cast<std::uint32_t>(index);
  for (std::size_t i = dials_.size(); i-- > 0;) {
    if (const std::optional<int>& held = held_[i]) {
      setting[i] = *held;
    } else {
      const auto size = static_cast<std::uint32_t>(dials_[i].size());
      setting[i] = dials_[i].value(static_cast<int>(rest % size));
      rest /= size;
    }
  }
}

Setting Grid::at(std::size_t index) const {
  Setting setting;
  get(index, setting);
  return setting;
}

}  // namespace tntaim
