#include "solve/banks/tnt/every_flight.hpp"

#include "solve/banks/push_sum.hpp"

namespace tntaim {
namespace {

/// False after the last.
bool advance(const Banks& banks, const Region& whole, BankCounts& counts) {
  for (std::size_t bank = 0; bank < banks.count; ++bank) {
    if (counts[bank] < whole.most[bank]) {
      counts[bank] = offered_from(*banks.dials[bank], counts[bank] + 1);
      return true;
    }
    counts[bank] = whole.least[bank];
  }
  return false;
}

/// How near a level flight comes, between two carries.
double likely_miss(Vec3 velocity, Vec3 way, Interval carry) {
  velocity.y = 0;
  const double square = dot(velocity, velocity);
  const double best = square > 0 ? dot(velocity, way) / square : 0;
  return norm((velocity * std::clamp(best, carry.low, carry.high)) - way);
}

}  // namespace

void run_every_flight(const SolveContext& solving, const Ranking& ranking, const Banks& banks,
                      const FlightForms& forms, Shortlist& shortlist) {
  std::vector<std::pair<double, Choice>> flights;
  for (std::uint32_t first = 0, last = 0; first < banks.cases.size(); first = ++last) {
    solving.control.check();
    while (last + 1 < banks.cases.size() && banks.cases[last + 1].shares_flight) {
      ++last;
    }
    const std::optional<Region> whole = shortlist.whole_region(first);
    if (!whole) {
      continue;
    }
    const BankCase& own = banks.cases[first];
    const auto carry_of = [&](const BankCase& one) {
      return forms.after(std::max(0, one.last_tick - one.state.tick)).carry;
    };
    const Interval carry{carry_of(own), carry_of(banks.cases[last])};
    const Vec3 way = Vec3{} - offset_from({ranking.aim.point, true}, own.state.motion.position);
    const PushSum sum(banks, own);
    BankCounts counts = whole->least;
    do {
      if (ranking.admits_tnt(own.tnt(counts))) {
        flights.emplace_back(likely_miss(sum.at(counts), way, carry), Choice{first, counts});
      }
    } while (advance(banks, *whole, counts));
  }
  // By then the radius is about as small as it gets.
  constexpr std::size_t sorted = 2048;
  const auto likeliest =
      flights.begin() + static_cast<std::ptrdiff_t>(std::min(flights.size(), sorted));
  std::ranges::partial_sort(flights, likeliest, {}, &std::pair<double, Choice>::first);
  for (const auto& [miss, choice] : flights) {
    shortlist.run_shared(choice);
  }
}

}  // namespace tntaim
