// The charges are run once, with the highest count. Payloads that are then in the same state share
// their pushes: those of n charges are the first n of them.
#include "solve/shared_runs/family.hpp"

#include <map>
#include <unordered_map>

#include "base/arithmetic.hpp"

namespace tntaim {
namespace {

/// Payloads with the same future, but for their fuses.
struct Convoy {
  const Spawn* spawn = nullptr;
  Rider rider;
  /// The first happening that it has not met.
  std::uint32_t next = 0;
  /// How many of the acting groups tick before it.
  std::size_t rank = 0;
  std::vector<Stop> stops{};
};

EditsRef blocks_before(const Timeline& timeline, std::size_t happening) {
  return happening == 0 ? nullptr : timeline.happenings[happening - 1].blocks_after;
}

/// Sorts a family's payloads into convoys.
class Muster {
 public:
  Muster(const Firing& firing, Stage& stage, const Timeline& timeline)
      : firing_(firing), stage_(stage), timeline_(timeline) {
    for (const Happening& happening : timeline.happenings) {
      if (orders_.empty() || orders_.back() != happening.order) {
        orders_.push_back(happening.order);
      }
    }
    std::ranges::sort(orders_);
  }

  void add(const Family::Launch& launch) {
    const Ride ride{launch.payload, firing_.aim, firing_.shop.shooting.ticks};
    const int last_tick = ride.last_tick(stage_.rules);
    const std::uint32_t first =
        count_while([&](const Happening& h) { return h.tick <= launch.payload.tick; });
    const std::uint32_t last = std::max(first, count_while([&](const Happening& h) {
                                          return ride.ticks_before(h.tick, h.order) < last_tick;
                                        }));
    const int waits_until = first < last ? ride.ticks_before(timeline_.happenings[first].tick,
                                                             timeline_.happenings[first].order)
                                         : launch.payload.start();
    Convoy& convoy =
        join({.spawn = &launch.payload,
              .rider = wait(ride, first, waits_until),
              .next = first,
              .rank = static_cast<std::size_t>(
                  std::ranges::lower_bound(orders_, launch.payload.order()) - orders_.begin())});
    for (const Family::Member& member : launch.members) {
      const int lacking =
          timeline_.charge_bursts == 0 ? 0 : timeline_.charge_bursts - member.charges;
      const auto happenings =
          static_cast<std::uint32_t>(std::ssize(timeline_.happenings) - lacking);
      // With fewer charges than had burst when it came, it finds other blocks than the convoy did.
      if (happenings < first) {
        alone(launch, member, happenings);
      } else {
        convoy.stops.push_back({std::min(happenings, last), last_tick, &launch.payload,
                                &firing_.outcomes[member.index]});
      }
    }
  }

  std::vector<Convoy> take() {
    std::ranges::move(loners_, std::back_inserter(convoys_));
    return std::move(convoys_);
  }

 private:
  template <typename Holds>
  [[nodiscard]] std::uint32_t count_while(const Holds& holds) const {
    return static_cast<std::uint32_t>(std::ranges::partition_point(timeline_.happenings, holds) -
                                      timeline_.happenings.begin());
  }

  /// A payload that no blast reaches.
  void alone(const Family::Launch& launch, const Family::Member& member, std::uint32_t happenings) {
    const Ride ride{launch.payload, firing_.aim, firing_.shop.shooting.ticks};
    loners_.push_back({.spawn = &launch.payload,
                       .rider = ride.mount(stage_.rules, firing_.draws),
                       .next = happenings,
                       .stops = {{happenings, ride.last_tick(stage_.rules), &launch.payload,
                                  &firing_.outcomes[member.index]}}});
  }

  /// TNT that waits longer has gone the same way and further, so one wait serves launch after
  /// launch.
  Rider wait(const Ride& ride, std::uint32_t first, int until) {
    const EditsRef blocks = blocks_before(timeline_, first);
    stage_.terrain.restore(blocks);
    const int start = ride.spawn.start();
    Rider rider = ride.mount(stage_.rules, firing_.draws);
    if (waited_ && waited_blocks_ == blocks && start + waited_->tick <= until) {
      rider = *waited_;
      rider.tick += start;
    }
    ride.advance(stage_, rider, until);
    if (ride.spawn.kind == EntityKind::tnt && !rider.over) {
      waited_ = rider;
      waited_->tick -= start;
      waited_blocks_ = blocks;
    }
    return rider;
  }

  Convoy& join(Convoy convoy) {
    const Rider& rider = convoy.rider;
    if (convoy.spawn->kind == EntityKind::tnt && !rider.over) {
      const std::uint64_t key =
          mix(mix(mix_int(hash_of(rider.body), rider.tick), convoy.next), convoy.rank);
      const std::size_t index = by_state_.try_emplace(key, convoys_.size()).first->second;
      if (index < convoys_.size()) {
        Convoy& known = convoys_[index];
        if (same_bits(known.rider.body, rider.body) && known.rider.tick == rider.tick &&
            known.next == convoy.next && known.rank == convoy.rank) {
          return known;
        }
      }
    }
    return convoys_.emplace_back(std::move(convoy));
  }

  const Firing& firing_;
  Stage& stage_;
  const Timeline& timeline_;
  std::vector<std::pair<int, int>> orders_;
  /// Its `tick` counts from its start.
  std::optional<Rider> waited_;
  EditsRef waited_blocks_;
  std::unordered_map<std::uint64_t, std::size_t> by_state_;
  std::vector<Convoy> convoys_;
  std::vector<Convoy> loners_;
};

void meet(Stage& stage, const Timeline& timeline, const Ride& ride, Convoy& convoy) {
  const Happening& happening = timeline.happenings[convoy.next];
  Rider& rider = convoy.rider;
  stage.terrain.restore(blocks_before(timeline, convoy.next++));
  ride.advance(stage, rider, ride.ticks_before(happening.tick, happening.order));
  rider.rest = {};
  if (happening.burst && !rider.over) {
    if (const std::optional<Vec3> push = impulse(stage, *happening.burst, rider.body)) {
      rider.body.velocity = add_repeatedly(rider.body.velocity, *push, happening.times);
    }
  }
}

void run_convoys(const Firing& firing, Stage& stage, const Timeline& timeline,
                 std::span<Convoy> convoys) {
  constexpr std::size_t flights_at_once = 64;
  std::vector<Flight> flights;
  for (Convoy& convoy : convoys) {
    const Ride ride{*convoy.spawn, firing.aim, firing.shop.shooting.ticks};
    // A rest is tied to one stage's revisions.
    convoy.rider.rest = {};
    std::ranges::sort(convoy.stops, {}, [](const Stop& stop) {
      return (std::int64_t{stop.happenings} << 32U) + stop.tick;
    });
    for (std::span<const Stop> stops = convoy.stops; !stops.empty();) {
      const std::uint32_t happenings = stops.front().happenings;
      const auto alike = static_cast<std::size_t>(
          std::ranges::find_if(stops,
                               [&](const Stop& stop) { return stop.happenings != happenings; }) -
          stops.begin());
      while (convoy.next < happenings) {
        meet(stage, timeline, ride, convoy);
      }
      Flight flight{convoy.rider, blocks_before(timeline, happenings), stops.first(alike)};
      stops = stops.subspan(alike);
      if (convoy.spawn->kind == EntityKind::tnt) {
        flights.push_back(std::move(flight));
      } else {
        firing.shop.control.check();
        stage.terrain.restore(flight.blocks);
        ride.finish(stage, flight.rider);
        for (const Stop& stop : flight.stops) {
          *stop.outcome = ride.outcome(stage.rules, flight.rider);
        }
      }
      if (flights.size() == flights_at_once) {
        firing.shop.control.check();
        firing.flight_control.fly(stage, flights);
        flights.clear();
      }
    }
  }
  firing.flight_control.fly(stage, flights);
}

void mark_harmless(const Family& family, const Timeline& timeline, std::span<Outcome> outcomes) {
  const int last_tick = timeline.happenings.empty() ? 0 : timeline.happenings.back().tick;
  for (const Family::Launch& launch : family.launches) {
    for (const Family::Member& member : launch.members) {
      outcomes[member.index].charges_spare_body = outcomes[member.index].tick > last_tick;
    }
  }
}

/// One family for each count of charges.
std::map<int, Family> split_by_charges(const Family& family) {
  std::map<int, Family> parts;
  for (const Family::Launch& launch : family.launches) {
    for (const Family::Member& member : launch.members) {
      Family& part = parts[member.charges];
      if (part.drivers.empty()) {
        part.drivers = family.drivers;
        std::ranges::find(part.drivers, family.charges, &Spawn::group)->count = member.charges;
      }
      if (part.launches.empty() || part.launches.back().payload.tick != launch.payload.tick) {
        part.launches.push_back({launch.payload});
      }
      part.launches.back().members.push_back(member);
    }
  }
  return parts;
}

}  // namespace

void Firing::fire(Stage& stage, const Family& family, bool spread_out,
                  std::vector<std::uint32_t>& left) const {
  const int horizon =
      Ride{family.launches.front().payload, aim, shop.shooting.ticks}.last_tick(stage.rules);
  const Timeline timeline =
      record_timeline(shop, stage, family.drivers, family.charges, horizon, draws);
  if (family.charges && !(timeline.usable && timeline.has_prefixes)) {
    for (const auto& [count, part] : split_by_charges(family)) {
      fire(stage, part, spread_out, left);
    }
    return;
  }
  if (!timeline.usable) {
    for (const Family::Launch& launch : family.launches) {
      std::ranges::transform(launch.members, std::back_inserter(left), &Family::Member::index);
    }
    return;
  }
  Muster muster(*this, stage, timeline);
  std::size_t members = 0;
  for (const Family::Launch& launch : family.launches) {
    muster.add(launch);
    members += launch.members.size();
  }
  std::vector<Convoy> convoys = muster.take();
  // Fewer are done before another thread has woken.
  constexpr std::size_t worth_threads = 512;
  if (spread_out && members >= worth_threads) {
    shop.for_each(convoys.size(), [&](Stage& own, std::size_t first, std::size_t end) {
      run_convoys(*this, own, timeline, std::span(convoys).subspan(first, end - first));
    });
  } else {
    run_convoys(*this, stage, timeline, convoys);
  }
  if (timeline.spares_body) {
    mark_harmless(family, timeline, outcomes);
  }
}

}  // namespace tntaim
