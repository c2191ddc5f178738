// A charge is the TNT that gathers in one place at one time.
#include <algorithm>
#include <map>
#include <tuple>

#include "cannon/scan/steps.hpp"
#include "machinery/cell_map.hpp"

namespace tntaim::scanning {
namespace {

/// A repeater that only carries the signal on to more dispensers starts no new charge.
constexpr int longest_gap = 2;

struct Feeder {
  Cell cell;
  Cell outlet;
  /// Of its first TNT.
  int tick = 0;
  Cell burst;
  int chamber = 0;
};

std::vector<Feeder> feeders_of(const Fired& full) {
  std::vector<Feeder> feeders;
  std::set<Cell> seen;
  for (const Track& track : full.shot.entities) {
    const Cell cell = *track.source;
    const machinery::Part& part = part_at(full.cannon, cell);
    if (part.role == machinery::Role::dispenser && seen.insert(cell).second) {
      feeders.push_back(
          {cell, cell + part.side, track.path.front().tick, cell_at(track.end.position)});
    }
  }
  return feeders;
}

/// Outlets share a chamber if they touch, if water joins them, or if their TNT bursts together.
void number_chambers(std::vector<Feeder>& feeders, const Cannon& cannon) {
  const CellRange body = cannon.scene().body.value_or(no_cells);
  machinery::CellMap<std::vector<Cell>> ways;
  for (const Feeder& feeder : feeders) {
    ways[feeder.outlet].push_back(feeder.burst);
    ways[feeder.burst].push_back(feeder.outlet);
  }
  machinery::CellMap<int> chambers;
  for (Feeder& feeder : feeders) {
    const auto number = static_cast<int>(chambers.size());
    for (std::vector<Cell> open{feeder.outlet}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      const auto joined = ways.find(cell);
      const bool is_wet = body.contains(cell) && cannon.world().at(cell).open_water;
      if ((joined == ways.end() && !is_wet) || !chambers.try_emplace(cell, number).second) {
        continue;
      }
      for (const Direction side : machinery::order::plain) {
        open.push_back(cell + side);
      }
      if (joined != ways.end()) {
        open.insert(open.end(), joined->second.begin(), joined->second.end());
      }
    }
    feeder.chamber = chambers.at(feeder.outlet);
  }
}

std::vector<std::vector<Feeder>> charges_of(const Fired& full) {
  std::vector<Feeder> feeders = feeders_of(full);
  number_chambers(feeders, full.cannon);
  std::ranges::stable_sort(feeders, {}, &Feeder::chamber);
  std::vector<std::vector<Feeder>> charges;
  for (const Feeder& feeder : feeders) {
    if (charges.empty() || charges.back().back().chamber != feeder.chamber ||
        feeder.tick - charges.back().back().tick > longest_gap) {
      charges.emplace_back();
    }
    charges.back().push_back(feeder);
  }
  std::ranges::stable_sort(charges, {}, [](const std::vector<Feeder>& charge) {
    return std::pair(charge.front().tick, -std::ssize(charge));
  });
  return charges;
}

}  // namespace

std::vector<std::set<Cell>> find_charges(const Fired& full) {
  std::vector<std::set<Cell>> charges;
  for (const std::vector<Feeder>& charge : charges_of(full)) {
    charges.emplace_back();
    for (const Feeder& feeder : charge) {
      charges.back().insert(feeder.cell);
    }
  }
  return charges;
}

std::vector<MachineDial> count_dials(const Cannon& built, const Fired& full,
                                     const std::set<Cell>& taken, Payload& payload) {
  std::vector<MachineDial> dials;
  for (std::vector<Feeder>& charge : charges_of(full)) {
    const auto is_aimed = [&](const Feeder& one) { return payload.sources.contains(one.cell); };
    const bool fires_with_payload = std::erase_if(charge, is_aimed) > 0;
    std::erase_if(charge, [&](const Feeder& one) { return taken.contains(one.cell); });
    // The loaded ones come first, so that the dial's default is the build as it stands.
    std::ranges::sort(charge, {}, [&](const Feeder& one) {
      const Vec3 way = corner_of(one.outlet) - corner_of(cell_at(payload.start));
      return std::tuple(!holds_items(built, one.cell), dot(way, way), one.cell);
    });
    std::vector<Cell> cells(charge.size());
    std::ranges::transform(charge, cells.begin(), &Feeder::cell);
    if (cells.empty()) {
      continue;
    }
    if (fires_with_payload && !holds_items(built, cells.front())) {
      payload.sources.insert(cells.begin(), cells.end());
      payload.cells.insert(cells.begin(), cells.end());
    } else {
      dials.push_back({"charge", MachineDialKind::dispensers, std::move(cells)});
    }
  }
  return dials;
}

}  // namespace tntaim::scanning
