#include "solve/choice/stacking.hpp"

#include <map>

#include "base/text.hpp"
#include "sim/simulation.hpp"
#include "tntaim/predict.hpp"

namespace tntaim {
namespace {

struct Flight {
  EntityKind kind = EntityKind::tnt;
  Vec3 start{};
  Cell cell{};
  /// The first tick in the column in which it ends.
  int arrived = 0;
  /// The last block that stopped it, from the front.
  std::optional<std::pair<Cell, std::string>> stopped_by{};
  End end{};
  /// A payload, or what was thrown with it: a ratio's hammer is not aimed.
  bool fired = false;
};

class FlightWatch final : public Observer {
 public:
  FlightWatch(RunContext& context, Vec3 line) : context_(context), line_(line) {}

  /// By group and member.
  std::map<std::pair<int, int>, Flight> flights;

  [[nodiscard]] bool follows(const Spawn& spawn) const override { return !spawn.pinned; }

  void ticked(int tick, const Batches& batches) override {
    for (const Batch& batch : batches) {
      if (batch.spawn.pinned || batch.spawn.is_held(tick)) {
        continue;
      }
      for (int member = batch.first; member < batch.end; ++member) {
        if (const EntityState& state = batch.state_of(member); state.members > 0) {
          follow(batch.spawn, member, tick, state.motion);
        }
      }
    }
  }

  void ended(const Spawn& spawn, int member, const EntityState& state, const End& end) override {
    constexpr double least_flight = 3;
    Flight& flight = follow(spawn, member, end.tick, state.motion);
    flight.end = end;
    flight.fired = spawn.payload || (dot(end.position - flight.start, line_) > least_flight &&
                                     !context_.setup.body.contains(flight.cell));
  }

 private:
  Flight& follow(const Spawn& spawn, int member, int tick, const Motion& motion) {
    const auto [found, is_new] =
        flights.try_emplace({spawn.group, member}, Flight{spawn.kind, motion.position});
    Flight& flight = found->second;
    const Cell cell = cell_at(motion.position);
    if (is_new || cell.x != flight.cell.x || cell.z != flight.cell.z) {
      flight = {spawn.kind, flight.start, cell, tick,
                is_new ? std::nullopt : block_ahead(motion.box)};
    }
    return flight;
  }

  std::optional<std::pair<Cell, std::string>> block_ahead(const Box& own) {
    constexpr double touching = 1e-3;
    const Box ahead = shifted(grown(own, -touching), line_ * (10 * touching));
    std::optional<std::pair<Cell, std::string>> found;
    context_.level.for_each_block(grown(cells_of(ahead), 1), feature::shape,
                                  [&](Cell cell, const Block& block) {
                                    if (std::ranges::any_of(block.boxes, [&](const Box& box) {
                                          return overlap(shifted(box, corner_of(cell)), ahead);
                                        })) {
                                      found = {cell, std::string(block.name())};
                                    }
                                  });
    return found;
  }

  RunContext& context_;
  Vec3 line_;
};

using Flights = std::map<std::pair<int, int>, Flight>;

/// The fired TNT of one group that bursts in one tick.
struct Volley {
  int tick = 0;
  int group = 0;
  int count = 0;
};

/// In order of bursting.
std::vector<Volley> volleys_of(const Flights& flights) {
  std::map<std::pair<int, int>, int> counts;
  for (const auto& [member, flight] : flights) {
    if (flight.end.event == Event::explode) {
      ++counts[{flight.end.tick, member.first}];
    }
  }
  std::vector<Volley> volleys;
  for (const auto& [when, count] : counts) {
    volleys.push_back({when.first, when.second, count});
  }
  return volleys;
}

struct Sand {
  int count = 0;
  int broken = 0;
  int first_arrival = std::numeric_limits<int>::max();
  int last_end = 0;
};

Sand sand_of(const Flights& flights) {
  Sand sand;
  for (const auto& [member, flight] : flights) {
    if (flight.kind == EntityKind::sand && flight.end.event != Event::running) {
      ++sand.count;
      sand.broken += flight.end.event == Event::broke ? 1 : 0;
      sand.first_arrival = std::min(sand.first_arrival, flight.arrived);
      sand.last_end = std::max(sand.last_end, flight.end.tick);
    }
  }
  return sand;
}

/// The hammer is the largest volley, unless that is a lone TNT.
void warn_of_order(const Scene& scene, const Flights& flights, const Sand& sand,
                   std::vector<Diagnostic>& warnings) {
  const std::vector<Volley> volleys = volleys_of(flights);
  if (volleys.empty()) {
    return;
  }
  const auto args = [&](const Volley& volley, int sand_tick) {
    return Args{{"group", std::string(group_name(scene, volley.group))},
                {"tick", std::to_string(volley.tick)},
                {"sand_tick", std::to_string(sand_tick)}};
  };
  const Volley& hammer = *std::ranges::max_element(volleys, {}, &Volley::count);
  if (hammer.count > 1 && hammer.tick < sand.first_arrival) {
    warnings.push_back(diagnostic(
        "hammer_early",
        "Out of order: the TNT of \"{group}\" bursts in tick {tick}, but the sand arrives only in "
        "tick {sand_tick}. Light it later, or give the sand more power.",
        args(hammer, sand.first_arrival)));
  } else if (hammer.count > 1 && hammer.tick > sand.last_end) {
    warnings.push_back(diagnostic(
        "hammer_late",
        "Out of order: the TNT of \"{group}\" bursts in tick {tick}, but the sand is down by tick "
        "{sand_tick}. Light it earlier, if it is meant to hammer.",
        args(hammer, sand.last_end)));
  }
  const Volley& last = volleys.back();
  if ((last.tick > hammer.tick || hammer.count == 1) && last.tick < sand.last_end) {
    warnings.push_back(diagnostic(
        "burst_before_stack",
        "Out of order: the TNT of \"{group}\" bursts in tick {tick}, but the last sand comes down "
        "only in tick {sand_tick}. Light it later, or use more hammer.",
        args(last, sand.last_end)));
  }
}

void warn_of_clipping(const Scene& scene, const Flights& flights, const Target& target, Vec3 line,
                      std::vector<Diagnostic>& warnings) {
  // The wall that is aimed at stops the payloads too.
  constexpr double short_of_wall = 1.5;
  const auto clips = [&](const Flights::value_type& entry) {
    const auto& block = entry.second.stopped_by;
    return block &&
           dot(target.point - corner_of(block->first) - Vec3{0.5, 0, 0.5}, line) > short_of_wall;
  };
  const auto first = std::ranges::find_if(flights, clips);
  if (first == flights.end()) {
    return;
  }
  const int group = first->first.first;
  const auto count = std::ranges::count_if(
      flights, [&](const auto& entry) { return entry.first.first == group && clips(entry); });
  warnings.push_back(diagnostic(
      "clips_block",
      "On the way, {block} at {cell} stops {count} of \"{group}\" in tick {tick}. Clear it away, "
      "or move the guider.",
      {{"block", first->second.stopped_by->second},
       {"cell", cell_text(first->second.stopped_by->first)},
       {"count", std::to_string(count)},
       {"group", std::string(group_name(scene, group))},
       {"tick", std::to_string(first->second.arrived)}}));
}

}  // namespace

std::vector<Diagnostic> stacking_warnings(SolveContext& solving, const Setting& setting,
                                          const Target& target) {
  const Vec3 way = target.point - solving.muzzle(setting);
  const Vec3 line = std::abs(way.x) >= std::abs(way.z) ? Vec3{std::copysign(1.0, way.x), 0, 0}
                                                       : Vec3{0, 0, std::copysign(1.0, way.z)};
  FlightWatch watch(solving.context(), line);
  Simulation(
      solving.context(),
      {solving.run_limits.ticks, solving.run_limits.intact, std::nullopt, StopWhen::all_ends},
      watch, solving.control)
      .run(solving.cannon.launch(setting));
  std::erase_if(watch.flights, [](const auto& one) { return !one.second.fired; });

  std::vector<Diagnostic> warnings;
  const Sand sand = sand_of(watch.flights);
  if (sand.count == 0) {
    return warnings;
  }
  warn_of_order(solving.cannon.scene, watch.flights, sand, warnings);
  warn_of_clipping(solving.cannon.scene, watch.flights, target, line, warnings);
  if (sand.broken > 0) {
    warnings.push_back(diagnostic(
        "sand_breaks",
        "Of the {count} sand, {broken} will break and not stack. Change the hammer, or use less "
        "sand.",
        {{"count", std::to_string(sand.count)}, {"broken", std::to_string(sand.broken)}}));
  }
  return warnings;
}

}  // namespace tntaim
