#include "solve/choice/shot_record.hpp"

#include <set>

#include "cannon/damage_bounds.hpp"
#include "solve/payload_watch.hpp"

namespace tntaim {
namespace {

class ShotWatch final : public PayloadWatch {
 public:
  ShotWatch(const Aim& aim, Detail detail) : PayloadWatch(aim), detail_(detail) {}

  std::map<std::pair<int, int>, SandStack> stacks;
  std::set<Cell> broken;
  bool sand_is_aimed = false;

  void ended(const Spawn& spawn, int member, const EntityState& state, const End& end) override {
    sand_is_aimed = sand_is_aimed || spawn.kind == EntityKind::sand;
    PayloadWatch::ended(spawn, member, state, end);
  }

  void bursting(int /*tick*/, const Spawn& /*spawn*/, int /*member*/, const Blast& /*burst*/,
                std::span<const BlastedBlock> blasted) override {
    if (detail_ < Detail::weakest_blasts) {
      return;
    }
    for (const BlastedBlock& block : blasted) {
      if (block.certain) {
        broken.insert(block.cell);
      }
    }
  }

  void changed_blocks(int /*tick*/, const Spawn& /*spawn*/, std::optional<Cell> landed) override {
    if (landed) {
      SandStack& stack = stacks[{landed->x, landed->z}];
      stack = {landed->x, landed->z,
               stack.height == 0 ? landed->y : std::min(stack.bottom, landed->y), stack.height + 1};
    }
  }

 private:
  Detail detail_;
};

StopWhen stop_for(Detail detail, const Launch& launch) {
  if (detail >= Detail::weakest_blasts) {
    return StopWhen::everything;
  }
  const bool other_sand =
      launch.machine || std::ranges::any_of(launch.spawns, [](const Spawn& one) {
        return one.kind == EntityKind::sand && !one.payload;
      });
  return detail == Detail::stacks && other_sand ? StopWhen::all_ends : StopWhen::payload_ends;
}

void keep_certain(RunContext& context, const Launch& launch, const RunOptions& options,
                  const Control& control, std::vector<Cell>& cells) {
  Prediction bounds;
  for (const Cell cell : cells) {
    bounds.broken.push_back({cell, "", true});
  }
  bound_damage(context, launch, options, control, bounds);
  cells.clear();
  for (const BrokenBlock& block : bounds.broken) {
    if (block.certain) {
      cells.push_back(block.cell);
    }
  }
}

bool is_near(int a, int b) { return std::abs(std::int64_t{a} - b) <= breach_radius; }

}  // namespace

ShotRecord record_shot(const SolveContext& solving, RunContext& context, const Setting& setting,
                       const Aim& aim, Detail detail, const std::optional<Draws>& draws) {
  const Launch launch = solving.cannon.launch(setting);
  const RunOptions options{solving.run_limits.ticks, solving.run_limits.intact, draws,
                           stop_for(detail, launch)};
  ShotWatch watch(aim, detail);
  ShotRecord shot;
  {
    Simulation simulation(context, options, watch, solving.control);
    simulation.run(launch);
    shot.depends_on_draws = simulation.depends_on_draws();
  }
  shot.ends = std::move(watch.ends);
  shot.sand_is_aimed = watch.sand_is_aimed;
  for (const auto& [column, stack] : watch.stacks) {
    shot.stacks.push_back(stack);
  }
  std::ranges::copy_if(watch.broken, std::back_inserter(shot.broken),
                       [&](Cell cell) { return !context.setup.body.contains(cell); });
  shot.depends_on_draws = shot.depends_on_draws && !shot.broken.empty();
  if (detail == Detail::certain_blasts && std::exchange(shot.depends_on_draws, false)) {
    keep_certain(context, launch, options, solving.control, shot.broken);
  }
  return shot;
}

std::shared_ptr<const ShotRecord> ShotRecords::of(RunContext& context, const Setting& setting,
                                                  const Aim& aim, Detail detail) {
  constexpr std::size_t most_bytes = std::size_t{32} << 20U;
  constexpr std::size_t bytes_of_entry = 320;
  std::pair key(setting, detail);
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = kept_.find(key); found != kept_.end()) {
      return found->second;
    }
  }
  auto shot =
      std::make_shared<const ShotRecord>(record_shot(solving_, context, setting, aim, detail));
  const std::scoped_lock lock(mutex_);
  if (bytes_ < most_bytes) {
    bytes_ += bytes_of_entry + (shot->ends.capacity() * sizeof(Outcome)) +
              (shot->stacks.capacity() * sizeof(SandStack)) +
              (shot->broken.capacity() * sizeof(Cell));
    kept_.emplace(std::move(key), shot);
  }
  return shot;
}

void ShotRecords::clear() {
  kept_.clear();
  bytes_ = 0;
}

Effect effect_on(const Target& target, Goal goal, const ShotRecord& shot) {
  const Cell block =
      cell_at({target.point.x, target.any_height ? 0 : target.point.y, target.point.z});
  Effect effect;
  for (const SandStack& stack : shot.stacks) {
    const std::int64_t x = std::int64_t{stack.x} - block.x;
    const std::int64_t z = std::int64_t{stack.z} - block.z;
    const NearestStack here{(x * x) + (z * z), stack.height, stack.x, stack.z};
    if (here.rank() < effect.sand.rank()) {
      effect.sand = here;
    }
  }
  // A stack is wanted in a column, and the blast at its foot may be far under the target.
  const bool whole_column = target.any_height || goal == Goal::stack;
  effect.broken = static_cast<int>(std::ranges::count_if(shot.broken, [&](Cell cell) {
    return is_near(cell.x, block.x) && is_near(cell.z, block.z) &&
           (whole_column || is_near(cell.y, block.y));
  }));
  effect.breaches = !target.any_height && std::ranges::binary_search(shot.broken, block);
  return effect;
}

int depth_at(const Target& target, Vec3 muzzle, const ShotRecord& shot) {
  const Vec3 way = offset_from(target, muzzle);
  const Cell block =
      cell_at({target.point.x, target.any_height ? 0 : target.point.y, target.point.z});
  const bool along_x = std::abs(way.x) >= std::abs(way.z);
  std::set<int> layers;
  for (const Cell cell : shot.broken) {
    if ((along_x ? is_near(cell.z, block.z) : is_near(cell.x, block.x)) &&
        (target.any_height || is_near(cell.y, block.y))) {
      layers.insert(along_x ? cell.x : cell.z);
    }
  }
  return static_cast<int>(layers.size());
}

PayloadCount count_payloads(const Ranking& ranking, const ShotRecord& shot) {
  const auto within = std::ranges::count_if(shot.ends, [&](const Outcome& end) {
    return miss_of(ranking.aim, end) <= ranking.tolerance;
  });
  return {static_cast<int>(within), static_cast<int>(shot.ends.size())};
}

}  // namespace tntaim
