#include "solve/cached_outcomes.hpp"

#include <list>

namespace tntaim {
namespace {

/// All that a memory depends on, besides the scene, the rules and the world.
struct Question {
  int ticks = 0;
  bool intact = false;
  int shots = 0;
  std::uint64_t seed = 0;
  /// Geysers act from sections that a run in a world without any never reads.
  bool geysers = false;
  /// Only where the target decides which end stands for a setting.
  std::optional<std::pair<Vec3, bool>> target{};
  /// They decide how the settings are numbered.
  std::vector<std::optional<DialBounds>> bounds{};
  friend bool operator==(const Question&, const Question&) = default;
};

struct Entry {
  Scene scene;
  Rules rules;
  Question question;
  std::uint64_t world_hash = 0;
  CachedOutcomes cached;
  std::size_t bytes = 0;

  [[nodiscard]] bool answers(const Cannon::Data& cannon, Question asked) const {
    if (!question.target) {
      asked.target.reset();
    }
    return question == asked && rules == cannon.setup.rules && scene == cannon.scene;
  }
};

bool has_one_end(const Cannon::Data& cannon) {
  int payloads = 0;
  for (std::size_t i = 0; i < cannon.plans.size(); ++i) {
    const Group& group = cannon.scene.groups[i];
    if (group.payload) {
      const bool single = group.count == Amount{1} && group.entity != EntityKind::pearl &&
                          std::ranges::none_of(cannon.scene.modes, [&](const Mode& mode) {
                            return std::ranges::any_of(mode.changes, [](const GroupChange& change) {
                              return change.count.has_value();
                            });
                          });
      payloads += single ? 1 : 2;
    }
  }
  return payloads == 1 && !cannon.wiring;
}

/// Of a machine, only its runs can tell.
bool showed_one_end(const Cannon::Data& cannon, const CachedOutcomes& cached) {
  const auto are_lone = [](const CachedOutcomes::Outcomes& outcomes) {
    return !outcomes || std::ranges::none_of(*outcomes, &Outcome::one_of_several);
  };
  return cannon.scene.groups.empty() && are_lone(cached.outcomes) &&
         std::ranges::all_of(cached.shots, are_lone,
                             [](const auto& shots) { return shots.second; });
}

Question question_of(const Cannon::Data& cannon, const SolveOptions& options) {
  Question question{options.ticks, options.intact, options.shots, options.seed,
                    has(cannon.setup.world.data().features, feature::geyser)};
  question.bounds = options.filters.dials;
  if (!has_one_end(cannon)) {
    question.target = {options.target.point, options.target.any_height};
  }
  return question;
}

bool holds_in(const Entry& entry, const World::Data& world) {
  return entry.world_hash == world.hash ||
         (entry.cached.sections &&
          std::ranges::all_of(*entry.cached.sections, [&](const auto& read) {
            return world.section_hash(read.first) == read.second;
          }));
}

/// A fair guess at a node of a map or a short string, with the allocator's own share.
constexpr std::size_t small_allocation = 96;

std::size_t bytes_of(const CachedOutcomes::Outcomes& outcomes) {
  return small_allocation + (outcomes ? outcomes->size() * sizeof(Outcome) : 0);
}

std::size_t bytes_of(const Scene& scene) {
  std::size_t bytes =
      scene.description.size() + (scene.blocks.size() * (sizeof(BlockFill) + small_allocation));
  for (const Group& group : scene.groups) {
    bytes += sizeof(Group) + small_allocation +
             ((group.positions.size() + group.velocities.size()) * sizeof(Vec3));
  }
  const auto points = [](const std::optional<std::vector<Vec3>>& list) {
    return list ? list->size() : 0;
  };
  for (const Mode& mode : scene.modes) {
    for (const GroupChange& change : mode.changes) {
      bytes += sizeof(GroupChange) + small_allocation +
               ((points(change.positions) + points(change.velocities)) * sizeof(Vec3));
    }
  }
  return bytes;
}

/// Keeps as many settings' shots as fit.
void fit_into(Entry& entry, std::size_t max_bytes) {
  CachedOutcomes& cached = entry.cached;
  entry.bytes = sizeof(Entry) + bytes_of(entry.scene) + bytes_of(cached.outcomes) +
                cached.damage.size() +
                (cached.sections ? cached.sections->size() * small_allocation : 0);
  std::erase_if(cached.shots, [&](const auto& setting) {
    const std::size_t bytes = small_allocation + bytes_of(setting.second);
    const bool fits = entry.bytes + bytes <= max_bytes;
    entry.bytes += fits ? bytes : 0;
    return !fits;
  });
}

}  // namespace

struct SolveCache::State {
  std::size_t max_bytes = 0;
  std::mutex mutex{};
  /// Last used first.
  std::list<std::shared_ptr<const Entry>> entries{};

  [[nodiscard]] std::size_t bytes() const {
    std::size_t total = 0;
    for (const auto& entry : entries) {
      total += entry->bytes;
    }
    return total;
  }
};

SolveCache::SolveCache(std::size_t max_bytes) : state_(std::make_shared<State>()) {
  state_->max_bytes = max_bytes;
}

std::size_t SolveCache::bytes() const {
  const std::scoped_lock lock(state_->mutex);
  return state_->bytes();
}

CachedOutcomes recall(const SolveContext& solving, const SolveOptions& options) {
  if (options.cache == nullptr || options.exhaustive) {
    return {};
  }
  SolveCache::State& cache = options.cache->state();
  const Question question = question_of(solving.cannon, options);
  std::shared_ptr<const Entry> entry;
  {
    const std::scoped_lock lock(cache.mutex);
    const auto found = std::ranges::find_if(
        cache.entries, [&](const auto& known) { return known->answers(solving.cannon, question); });
    if (found == cache.entries.end()) {
      return {};
    }
    entry = *found;
    cache.entries.splice(cache.entries.begin(), cache.entries, found);
  }
  return holds_in(*entry, solving.cannon.setup.world.data()) ? entry->cached : CachedOutcomes{};
}

void remember(const SolveContext& solving, const SolveOptions& options, CachedOutcomes cached) {
  if (options.cache == nullptr || options.exhaustive || !std::exchange(cached.grew, false)) {
    return;
  }
  const Reads reads = solving.reads();
  if (!reads.missing.empty()) {
    return;
  }
  const World::Data& world = solving.cannon.setup.world.data();
  if (reads.whole_world || !cached.sections) {
    cached.sections.reset();
  } else {
    for (const Cell section : reads.sections) {
      (*cached.sections)[section] = world.section_hash(section);
    }
  }
  SolveCache::State& cache = options.cache->state();
  const auto entry = std::make_shared<Entry>(Entry{solving.cannon.scene, solving.cannon.setup.rules,
                                                   question_of(solving.cannon, options), world.hash,
                                                   std::move(cached)});
  if (showed_one_end(solving.cannon, entry->cached)) {
    entry->question.target.reset();
  }
  fit_into(*entry, cache.max_bytes);
  if (entry->bytes > cache.max_bytes) {
    return;
  }
  constexpr std::size_t most_entries = 256;
  const std::scoped_lock lock(cache.mutex);
  cache.entries.remove_if(
      [&](const auto& known) { return known->answers(solving.cannon, entry->question); });
  cache.entries.push_front(entry);
  while (cache.bytes() > cache.max_bytes || cache.entries.size() > most_entries) {
    cache.entries.pop_back();
  }
}

}  // namespace tntaim
