#include "solve/grid.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cannon/dial.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {

Grid::Grid(const std::vector<Dial>& dials, std::span<const std::optional<int>> held,
           std::span<const std::optional<DialBounds>> bounds)
    : dials_(dials) {
  for (std::size_t i = 0; i < dials.size(); ++i) {
    auto& [first, size] = spans_.emplace_back(0, dials[i].size());
    if (i < held.size() && held[i]) {
      first = index_from(dials[i], *held[i]);
      size = 1;
    } else if (i < bounds.size() && bounds[i]) {
      first = index_from(dials[i], bounds[i]->least);
      size = std::max(0, index_from(dials[i], bounds[i]->most + 1.0) - first);
    }
    count_ *= size;
  }
}

bool Grid::can_be_simulated() const { return count_ <= limits::simulated_settings; }

std::size_t Grid::size() const {
  if (!can_be_simulated()) {
    refuse("too_many_settings",
           "The dials have {count} settings, and at most {limit} can be simulated one by one. "
           "Narrow a dial, give it a larger step, or hold one with --set. (Solve can "
           "search more when one pearl or one TNT is pushed only by pinned groups "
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
    const auto size = static_cast<std::uint32_t>(spans_[i].second);
    setting[i] = dials_[i].value(spans_[i].first + static_cast<int>(rest % size));
    rest /= size;
  }
}

Setting Grid::at(std::size_t index) const {
  Setting setting;
  get(index, setting);
  return setting;
}

}  // namespace tntaim
