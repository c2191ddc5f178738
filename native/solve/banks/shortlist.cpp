#include "solve/banks/shortlist.hpp"

#include "cannon/dial.hpp"
#include "solve/banks/push_sum.hpp"

namespace tntaim {

std::size_t Shortlist::ChoiceHash::operator()(const Choice& choice) const noexcept {
  const auto pair = [&](std::size_t first) {
    return (std::int64_t{choice.counts[first]} << 32U) + choice.counts[first + 1];
  };
  return mix_int(mix_int(choice.bank_case, pair(0)), pair(2));
}

Shortlist::Shortlist(SolveContext& solving, const Ranking& ranking, const Banks& banks,
                     const FlightForms& forms, std::size_t count, bool spare_body)
    : solving_(solving),
      ranking_(ranking),
      aim_(ranking.aim),
      banks_(banks),
      forms_(forms),
      count_(count),
      spare_body_(spare_body),
      may_drift_(!solving.context().level.all_known() ||
                 has(solving.cannon.setup.world.data().features, feature::fluid)) {
  tried_.reserve(count + (count / 4) + 8);
  best_.reserve(count + 1);
}

std::optional<Region> Shortlist::whole_region(std::uint32_t bank_case) const {
  const BankCase& own = banks_.cases[bank_case];
  Region whole{.least = banks_.least, .most = banks_.most, .bank_case = bank_case};
  whole.last_tick = own.is_flying() ? own.last_tick - own.state.tick : 0;
  whole.first_tick = std::max(banks_.payload == EntityKind::tnt ? whole.last_tick : 1, 1);
  if (const std::optional<int>& min_tick = ranking_.filters.min_tick; min_tick > own.state.tick) {
    whole.first_tick = std::max(whole.first_tick, *min_tick - own.state.tick);
  }
  for (std::size_t bank = 0; bank < banks_.count; ++bank) {
    const auto any_push = [&](const auto& test) {
      return std::ranges::any_of(own.pinned_pushes, [&](const PinnedPush& pinned) {
        return pinned.bank == bank && test(pinned);
      });
    };
    const Dial& dial = *banks_.dials[bank];
    if (spare_body_ && any_push([](const PinnedPush& pinned) { return pinned.breaks_body; })) {
      whole.most[bank] = whole.least[bank];
    } else if (!any_push(
                   [](const PinnedPush& one) { return one.push.value_or(Vec3{}) != Vec3{}; })) {
      // More of a bank that does not push only ranks lower.
      const int last = index_from(dial, whole.least[bank]) + static_cast<int>(count_) - 1;
      whole.most[bank] = std::min(whole.most[bank], dial.value(std::min(last, dial.size() - 1)));
    }
  }
  const bool is_left_out =
      (spare_body_ && own.breaks_body(whole.least)) || !ranking_.admits_tnt(own.tnt(whole.least));
  return is_left_out ? std::nullopt : std::optional(whole);
}

double Shortlist::radius() const {
  return worst_.cost == Ranking::no_cost ? worst_.miss : ranking_.tolerance;
}

double Shortlist::radius_at(std::int64_t cost) const {
  return cost < worst_.cost ? radius() : worst_.miss;
}

void Shortlist::run(const Choice& choice) {
  if (tried_.insert(choice).second) {
    put_off({choice});
  }
}

void Shortlist::run_shared(const Choice& choice) { put_off({choice, true}); }

void Shortlist::put_off(Flight flight) {
  constexpr std::size_t most_put_off = 2048;
  put_off_.push_back(std::move(flight));
  // Few of these would have been spared by the results of the others.
  if (put_off_.size() >= std::min(flown_ / 8, most_put_off)) {
    catch_up();
  }
}

void Shortlist::catch_up() {
  // Fewer are done before another thread has woken.
  constexpr std::size_t worth_threads = 128;
  const auto fly_range = [&](RunContext& context, std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
      if ((flown_ + index) % 16 == 15) {
        solving_.control.check();
      }
      fly(context, put_off_[index]);
    }
  };
  if (put_off_.size() >= worth_threads) {
    solving_.for_each(put_off_.size(), fly_range);
  } else {
    fly_range(solving_.context(), 0, put_off_.size());
  }
  for (Flight& flight : put_off_) {
    for (Candidate& candidate : flight.found) {
      keep(std::move(candidate));
    }
  }
  flown_ += put_off_.size();
  put_off_.clear();
}

/// Blocks only ever shorten a level move of TNT, and currents add little. So this holds whatever
/// the terrain, and none need be known where it fails.
bool Shortlist::may_come_near(const Motion& motion, int ticks_left) const {
  const double carry = forms_.after(ticks_left).carry * (1 + 1e-9);
  const double drift = 0.02 + (may_drift_ ? forms_.drift(ticks_left) : 0);
  Vec3 offset;
  for (const int axis : {0, 2}) {
    const Interval way = enclosing(around(motion.velocity[axis] * carry), around(0));
    offset[axis] = grown(way, drift).distance_to(aim_->point[axis] - motion.position[axis]);
  }
  return dot(offset, offset) <= radius() * radius();
}

void Shortlist::fly(RunContext& context, Flight& flight) const {
  context.level.restore(nullptr);
  Choice choice = flight.first;
  const BankCase& first = banks_.cases[choice.bank_case];
  PayloadState state = first.state;
  state.motion.velocity = first.velocity(choice.counts);
  const PayloadRun payload_run{first.payload, aim_, solving_.run_limits.ticks};
  if (banks_.payload == EntityKind::pearl) {
    payload_run.finish(context, state);
    consider(context, choice, state, flight.found);
    return;
  }
  std::uint32_t last = choice.bank_case;
  while (flight.is_shared && last + 1 < banks_.cases.size() &&
         banks_.cases[last + 1].shares_flight) {
    ++last;
  }
  for (; choice.bank_case <= last; ++choice.bank_case) {
    while (state.tick < banks_.cases[choice.bank_case].last_tick && !state.over) {
      if (!may_come_near(state.motion, banks_.cases[last].last_tick - state.tick)) {
        return;
      }
      payload_run.advance(context, state, state.tick + 1);
    }
    if (!flight.is_shared || !has_tried(choice)) {
      consider(context, choice, state, flight.found);
    }
  }
}

void Shortlist::consider(RunContext& context, const Choice& choice, const PayloadState& state,
                         std::vector<Candidate>& found) const {
  const BankCase& own = banks_.cases[choice.bank_case];
  Candidate candidate{
      {}, PayloadRun{own.payload, aim_, solving_.run_limits.ticks}.outcome(context.rules, state)};
  candidate.miss = miss_of(*aim_, candidate.outcome);
  if (candidate.miss > radius() || !ranking_.admits_outcome(candidate.outcome)) {
    return;
  }
  candidate.tnt = own.tnt(choice.counts);
  if (!ranking_.admits_tnt(candidate.tnt) || !may_take(rank_of(candidate))) {
    return;
  }
  candidate.setting = own.setting;
  for (std::size_t bank = 0; bank < banks_.count; ++bank) {
    candidate.setting[banks_.dial_indices[bank]] = choice.counts[bank];
  }
  candidate.self_damage = own.breaks_body(choice.counts);
  if (!candidate.self_damage && banks_.payload == EntityKind::tnt) {
    candidate.outcome.charges_spare_body = own.charges_are_harmless;
    candidate.self_damage =
        solving_.may_damage_itself(context, candidate.setting, candidate.outcome);
    context.level.restore(nullptr);
  }
  if (!candidate.self_damage || !spare_body_) {
    found.push_back(std::move(candidate));
  }
}

void Shortlist::keep(Candidate candidate) {
  if (!may_take(rank_of(candidate))) {
    return;
  }
  if (solving_.on_candidate) {
    solving_.on_candidate(candidate);
  }
  const auto order = std::cref(ranking_);
  best_.push_back(std::move(candidate));
  if (best_.size() == count_) {
    std::ranges::make_heap(best_, order);
  } else if (best_.size() > count_) {
    std::ranges::push_heap(best_, order);
    std::ranges::pop_heap(best_, order);
    best_.pop_back();
  }
  if (best_.size() == count_) {
    worst_ = rank_of(best_.front());
  }
}

std::vector<Candidate> Shortlist::take() {
  catch_up();
  std::ranges::sort(best_, std::cref(ranking_));
  return std::move(best_);
}

}  // namespace tntaim
