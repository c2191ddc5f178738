#include "tntaim/predict.hpp"

#include <algorithm>
#include <map>

#include "cannon/cannon_data.hpp"
#include "cannon/damage_bounds.hpp"
#include "machinery/phases.hpp"
#include "sim/simulation.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

[[noreturn]] void refuse_points() {
  refuse("too_many_points",
         "The paths hold more than {limit} points. Ask for fewer ticks, or for the payloads alone.",
         {{"limit", std::to_string(limits::path_points)}});
}

BrokenBlock describe(RunContext& context, const BlastedBlock& blasted, int tick) {
  return {blasted.cell, context.level.at(blasted.cell).state, blasted.certain, tick,
          context.setup.body.contains(blasted.cell)};
}

std::vector<Chunk> missing_in(const RunContext& context) {
  return {context.level.reads().missing.begin(), context.level.reads().missing.end()};
}

class Recorder final : public Observer {
 public:
  Recorder(const Scene& scene, RunContext& context, const PredictOptions& options)
      : scene_(scene), context_(context), paths_(options.paths), tracks_(scene.groups.size() + 2) {
    if (options.changes) {
      result_.changes.emplace();
    }
  }

  std::vector<machinery::Overwritten> journal;

  [[nodiscard]] bool lists(const Spawn& spawn) const {
    return paths_ == Paths::all ||
           (paths_ == Paths::payloads && (spawn.payload || spawn.payload_if_it_leaves));
  }
  [[nodiscard]] bool follows(const Spawn& spawn) const override {
    return spawn.payload || lists(spawn);
  }

  void ticked(int tick, const Batches& batches) override {
    if (!journal.empty()) {
      add_changes(tick);
    }
    for (const Batch& batch : batches) {
      for (int member = batch.first; member < batch.end && lists(batch.spawn); ++member) {
        if (const EntityState& state = batch.state_of(member); state.members > 0) {
          add_point(track_of(batch.spawn, member), tick, state);
        }
      }
    }
  }

  void ended(const Spawn& spawn, int member, const EntityState& state, const End& end) override {
    if (lists(spawn)) {
      Track& track = track_of(spawn, member);
      if (end.event != Event::running) {
        add_point(track, end.tick, state);
      }
      track.payload = spawn.payload;
      track.end = end;
      track.unchecked_from = state.unchecked_from;
    }
    if (spawn.payload) {
      std::vector<Arrival>& arrivals = result_.arrivals;
      if (!arrivals.empty() && arrivals.back().end == end &&
          arrivals.back().group == name_of(spawn)) {
        ++arrivals.back().count;
      } else {
        arrivals.push_back({std::string(name_of(spawn)), 1, end});
      }
    }
  }

  void bursting(int tick, const Spawn& spawn, int member, const Blast& blast,
                std::span<const BlastedBlock> blasted) override {
    add_explosion(tick, spawn, member, blast);
    for (const BlastedBlock& block : blasted) {
      const auto known = broken_.find(block.cell);
      if (known == broken_.end() || (block.certain && !known->second.certain)) {
        broken_[block.cell] = describe(context_, block, tick);
      }
    }
  }

  void changed_blocks(int /*tick*/, const Spawn& /*spawn*/, std::optional<Cell> landed) override {
    if (landed) {
      SandStack& stack =
          stacks_.try_emplace({landed->x, landed->z}, SandStack{landed->x, landed->z, landed->y, 0})
              .first->second;
      stack.bottom = std::min(stack.bottom, landed->y);
      ++stack.height;
    }
  }

  Prediction take() {
    std::vector<Entered> all;
    for (std::vector<Entered>& group : tracks_) {
      std::ranges::move(group, std::back_inserter(all));
    }
    if (scene_.inputs) {
      // What never entered has the number 0, and comes last.
      std::ranges::stable_sort(all, {}, [](const Entered& one) { return one.number - 1; });
    }
    for (Entered& one : all) {
      if (one.track.payload || paths_ == Paths::all) {
        result_.entities.push_back(std::move(one.track));
      }
    }
    for (auto& [cell, block] : broken_) {
      result_.broken.push_back(std::move(block));
    }
    for (const auto& [column, stack] : stacks_) {
      result_.stacks.push_back(stack);
    }
    return std::move(result_);
  }

 private:
  struct Entered {
    unsigned number = 0;
    Track track{};
  };

  [[nodiscard]] std::string_view name_of(const Spawn& spawn) const {
    return group_name(scene_, spawn.group);
  }

  Track& track_of(const Spawn& spawn, int member) {
    std::vector<Entered>& group = tracks_[static_cast<std::size_t>(
        spawn.group < 0 ? std::ssize(tracks_) + spawn.group : spawn.group)];
    const auto index = static_cast<std::size_t>(member);
    group.resize(std::max(group.size(), index + 1));
    auto& [number, track] = group[index];
    if (track.group.empty()) {
      number = static_cast<unsigned>(spawn.entered);
      track = {.group = std::string(name_of(spawn)),
               .index = member,
               .entity = spawn.kind,
               .payload = spawn.payload,
               .chained = spawn.group == chained_group};
      if (scene_.inputs) {
        track.source = spawn.group < 0 ? spawn.source
                                       : cell_at(spawn.positions[index % spawn.positions.size()]);
        track.block = spawn.kind == EntityKind::sand ? spawn.landing->dry->state : "";
      }
    }
    return track;
  }

  void add_changes(int tick) {
    const States& states = States::of(context_.rules.blocks);
    for (const Cell cell : machinery::changed_cells(context_.level, journal)) {
      result_.changes->push_back({tick, cell, states.block(context_.level.at(cell).id)});
    }
    if (std::ssize(*result_.changes) > limits::block_changes) {
      refuse("too_many_changes", "The blocks change more than {limit} times. Ask for fewer ticks.",
             {{"limit", std::to_string(limits::block_changes)}});
    }
  }

  void add_point(Track& track, int tick, const EntityState& state) {
    if (++points_ > limits::path_points) {
      refuse_points();
    }
    const Motion& motion = state.motion;
    track.path.push_back({tick, motion.position, motion.velocity,
                          motion.kind == EntityKind::tnt ? state.fuse : 0, motion.grounded});
  }

  /// A pinned group is listed once for each of its points, since it may hold millions.
  void add_explosion(int tick, const Spawn& spawn, int member, const Blast& blast) {
    const auto round = static_cast<int>(spawn.positions.size());
    if (spawn.pinned && member >= round) {
      return;
    }
    const bool wet = context_.level.at(cell_at(blast.centre)).fluid != Fluid::none;
    Explosion next{tick, blast.centre, blast.power, spawn.group, 1, wet};
    std::vector<Explosion>& explosions = result_.explosions;
    const int count = spawn.pinned ? ((spawn.count - 1 - member) / round) + 1 : 1;
    next.count = explosions.empty() ? 0 : explosions.back().count;
    if (!explosions.empty() && explosions.back() == next) {
      explosions.back().count += count;
    } else {
      next.count = count;
      explosions.push_back(next);
    }
  }

  const Scene& scene_;
  RunContext& context_;
  Paths paths_;
  /// By group, then what machinery made, then chained TNT.
  std::vector<std::vector<Entered>> tracks_;
  std::int64_t points_ = 0;
  std::map<Cell, BrokenBlock> broken_;
  std::map<std::pair<int, int>, SandStack> stacks_;
  Prediction result_;
};

/// Refuses before the run what the fuses alone show to be too much.
void require_few_points(const Recorder& recorder, std::span<const Spawn> spawns, const Rules& rules,
                        int ticks) {
  std::int64_t points = 0;
  for (const Spawn& spawn : spawns) {
    if (recorder.lists(spawn)) {
      const bool lives_to_burst =
          spawn.kind == EntityKind::tnt && (spawn.pinned || !rules.tnt_height_limit);
      const int last = std::min(ticks, lives_to_burst ? spawn.burst_tick(rules) : spawn.start());
      points += std::int64_t{spawn.count} * std::max(1, last - spawn.tick + 1);
    }
  }
  if (points > limits::path_points) {
    refuse_points();
  }
}

}  // namespace

std::string_view group_name(const Scene& scene, int group) {
  if (group >= 0) {
    return scene.groups.at(static_cast<std::size_t>(group)).name;
  }
  return group == chained_group ? "chained" : "machine";
}

std::string_view to_string(Event event) {
  constexpr auto names =
      std::to_array<std::string_view>({"explode", "land", "break", "hit", "removed", "running"});
  return names.at(static_cast<std::size_t>(event));
}

Prediction predict(const Cannon& cannon, const Setting& setting, const PredictOptions& options,
                   const Control& control) {
  const Cannon::Data& data = cannon.data();
  data.require_offered(setting);
  require_ticks(options.ticks);
  if (options.changes && !data.wiring) {
    refuse("not_a_machine",
           R"(Only a machine's blocks are live, and this scene has no "inputs". Add them.)");
  }
  const Launch launch = data.launch(setting);

  Warnings run_warnings;
  RunContext context(data.setup, !options.exhaustive);
  context.warnings = &run_warnings;
  Recorder recorder(data.scene, context, options);
  require_few_points(recorder, launch.spawns, context.rules, options.ticks);
  RunOptions run{.ticks = options.ticks, .intact = options.intact};
  if (options.seed) {
    run.draws = Draws{*options.seed, options.shot};
  }
  run.journal = options.changes ? &recorder.journal : nullptr;
  Simulation simulation(context, run, recorder, control);
  simulation.run(launch);
  run.journal = nullptr;

  Prediction result = recorder.take();
  result.self_damage = simulation.self_damage();
  result.tnt_used = tnt_in(launch.spawns) + simulation.tnt_made();
  result.tnt_left = simulation.has_tnt_left();
  result.modified = context.rules.modified;
  result.warnings = data.warnings_for(setting);
  result.warnings.insert(result.warnings.end(), run_warnings.list().begin(),
                         run_warnings.list().end());
  if (simulation.depends_on_draws()) {
    context.warnings = nullptr;
    bound_damage(context, launch, run, control, result);
  }
  if (!options.intact) {
    add_dropped(context, result.broken);
  }
  result.missing = missing_in(context);
  return result;
}

BlastReport blast_at(const Cannon& cannon, Vec3 centre, float power) {
  check_scene({.groups = {{.name = "blast",
                           .positions = {centre},
                           .power = power * cannon.rules().blast_power_scale}}});
  RunContext context(cannon.data().setup, true);
  BlastReport report{.warnings = cannon.warnings()};
  for (const BlastedBlock& blasted :
       blasted_blocks(context, {centre, power * context.rules.blast_power_scale})) {
    report.broken.push_back(describe(context, blasted, 0));
  }
  add_dropped(context, report.broken);
  report.missing = missing_in(context);
  return report;
}

Vec3 priming_velocity(double u, const Rules& rules) {
  if (!(u >= 0 && u < 1)) {
    refuse("bad_draw", "The draw {value} is not a share. Give a number from 0 up to 1.",
           {{"value", exact_text(u)}});
  }
  return kicked_hop(u, rules);
}

}  // namespace tntaim
