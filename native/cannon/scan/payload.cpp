#include <algorithm>
#include <cmath>
#include <deque>

#include "base/compass.hpp"
#include "cannon/cannon_data.hpp"
#include "cannon/scan/steps.hpp"
#include "machinery/phases.hpp"

namespace tntaim::scanning {
namespace {

/// A charge that other charges toss about gets less far than this share of the best flight.
constexpr double least_share_thrown = 1.0 / 8;
constexpr double least_share_guessed = 1.0 / 2;

/// Falling is no part of either: in a schematic everything may fall, for lack of a floor.
struct Flight {
  const Track* track = nullptr;
  double reach = 0;
  bool leaves = false;
};

Flight flight_of(const Track& track, const CellRange& body) {
  Flight flight{&track};
  for (const PathPoint& point : track.path) {
    Vec3 way = point.position - track.path.front().position;
    way.y = std::max(way.y, 0.0);
    flight.reach = std::max(flight.reach, std::sqrt(dot(way, way)));
    Cell cell = cell_at(point.position);
    cell.y = std::max(cell.y, body.from.y);
    flight.leaves = flight.leaves || !body.contains(cell);
  }
  return flight;
}

/// Keeps those for which `wanted` holds, unless it holds for none.
template <typename Wanted>
bool prefer(std::vector<Flight>& flights, const Wanted& wanted) {
  const bool any = std::ranges::any_of(flights, wanted);
  std::erase_if(flights, [&](const Flight& flight) { return any && !wanted(flight); });
  return any;
}

/// Follows TNT blocks and sand back through the pistons that moved them.
class BlockOrigins final : public machinery::Entities {
 public:
  BlockOrigins(const Cannon& cannon, int ticks, const Control& control) {
    const std::optional<Wiring>& wiring = cannon.data().wiring;
    if (!wiring) {
      return;
    }
    RunContext context(cannon.data().setup, true);
    machinery::Machine machine(context, *this, wiring->items, wiring->stored, control);
    for (; machine.clock <= ticks; machinery::tick_alone(machine)) {
      for (const Input& input : wiring->inputs) {
        if (input.tick == machine.clock) {
          machinery::press(machine, input.press);
        }
      }
    }
  }

  /// For the entities of one source, in order.
  Cell next(Cell source) {
    std::deque<Cell>& origins = spawned_[source];
    const Cell origin = origins.empty() ? source : origins.front();
    if (!origins.empty()) {
      origins.pop_front();
    }
    return origin;
  }

  void add_tnt(Cell cell, Cell source) override {
    if (cell == source) {
      spawned_[cell].push_back(origin_of(cell));
    }
  }
  void add_falling(Cell cell, const BlockRef& /*dry*/, const BlockRef& /*wet*/) override {
    spawned_[cell].push_back(origin_of(cell));
  }
  void carry(Cell from, Cell to) override { origins_[to] = origin_of(from); }
  std::vector<machinery::FoundEntity> find(const Box& /*box*/) override { return {}; }

 private:
  Cell origin_of(Cell cell) { return origins_.try_emplace(cell, cell).first->second; }

  machinery::CellMap<Cell> origins_;
  machinery::CellMap<std::deque<Cell>> spawned_;
};

std::set<Cell> cells_before(const Fired& fired, const std::set<const Track*>& aimed,
                            const Control& control) {
  int ticks = 0;
  for (const Track* track : aimed) {
    if (part_at(fired.cannon, *track->source).role != machinery::Role::dispenser) {
      ticks = std::max(ticks, track->path.front().tick);
    }
  }
  BlockOrigins origins(fired.cannon, ticks, control);
  std::set<Cell> cells;
  for (const Track& track : fired.shot.entities) {
    if (const Cell origin = origins.next(*track.source); aimed.contains(&track)) {
      cells.insert(origin);
    }
  }
  return cells;
}

}  // namespace

Payload find_payload(const Fired& fired, const Control& control) {
  const Scene& scene = fired.cannon.scene();
  if (const auto group = std::ranges::find_if(scene.groups, &Group::payload);
      group != scene.groups.end()) {
    return {.start = group->positions.front(), .is_thrown = true};
  }
  std::vector<Flight> flights;
  for (const Track& track : fired.shot.entities) {
    flights.push_back(flight_of(track, scene.body.value_or(no_cells)));
  }
  if (flights.empty()) {
    return {};
  }
  const std::vector<Explosion>& blasts = fired.shot.explosions;
  prefer(flights, [&](const Flight& flight) {
    return blasts.empty() || flight.track->end.tick != blasts.front().tick ||
           flight.track->entity != EntityKind::tnt;
  });
  Payload payload{.is_thrown = prefer(flights, [](const Flight& one) { return one.leaves; })};
  if (!payload.is_thrown) {
    const int latest = flights.back().track->path.front().tick;
    prefer(flights, [&](const Flight& one) { return one.track->path.front().tick == latest; });
  }
  const Flight best = std::ranges::max(flights, {}, &Flight::reach);
  std::set<const Track*> aimed;
  for (const auto& [track, reach, leaves] : flights) {
    if (reach >= best.reach * (leaves ? least_share_thrown : least_share_guessed) ||
        (leaves && track->entity != EntityKind::tnt)) {
      aimed.insert(track);
      payload.sources.insert(*track->source);
    }
  }
  payload.cells = cells_before(fired, aimed, control);
  payload.start = best.track->path.front().position;
  const Vec3 way = best.track->end.position - payload.start;
  if (std::hypot(way.x, way.z) > 1) {
    payload.facing = facing_along(way);
  }
  return payload;
}

}  // namespace tntaim::scanning
