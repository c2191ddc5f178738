#include "cannon/damage_bounds.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "sim/aftermath.hpp"

namespace tntaim {
namespace {

using BrokenBlocks = std::map<Cell, BrokenBlock>;

void add_possible(RunContext& context, BrokenBlocks& blocks, Cell cell, int tick) {
  if (!blocks.contains(cell)) {
    blocks[cell] = {cell, context.level.at(cell).state, false, tick,
                    context.setup.body.contains(cell)};
  }
}

/// The places at which each TNT bursts, over all runs.
struct Bursts {
  struct OfOneTnt {
    int tick = 0;
    std::vector<Blast> blasts{};
  };
  /// In the order in which they were first seen.
  std::vector<OfOneTnt> all;
  std::map<std::pair<int, int>, std::size_t> by_member;
  bool differ = false;

  void add(int tick, std::pair<int, int> member, const Blast& blast) {
    const auto [known, is_new] = by_member.try_emplace(member, all.size());
    if (is_new) {
      all.push_back({tick});
    }
    std::vector<Blast>& blasts = all[known->second].blasts;
    if (std::ranges::find(blasts, blast.centre, &Blast::centre) == blasts.end()) {
      differ = differ || !blasts.empty();
      blasts.push_back({blast.centre, blast.power, highest_draw});
    }
  }
};

class DamageRecorder final : public Observer {
 public:
  DamageRecorder(RunContext& context, BrokenBlocks& blocks, Bursts& bursts)
      : context_(context), blocks_(blocks), bursts_(bursts) {}

  std::set<Cell> removed;

  void bursting(int tick, const Spawn& spawn, int member, const Blast& blast,
                std::span<const BlastedBlock> blasted) override {
    // Pinned TNT bursts in the same places in every run, and may be millions.
    if (!spawn.pinned || member < std::ssize(spawn.positions)) {
      bursts_.add(tick, {spawn.group, member}, blast);
    }
    for (const auto& [cell, certain] : blasted) {
      add_possible(context_, blocks_, cell, tick);
      if (certain) {
        removed.insert(cell);
      }
    }
  }

 private:
  RunContext& context_;
  BrokenBlocks& blocks_;
  Bursts& bursts_;
};

/// Real draws are mixed, so each TNT may burst at any of its places, in a hole that any opened.
void add_mixed_draws(RunContext& context, Bursts& bursts, const Control& control,
                     BrokenBlocks& blocks) {
  context.level.restore(nullptr);
  std::ranges::stable_sort(bursts.all, {}, &Bursts::OfOneTnt::tick);
  for (const auto& [tick, blasts] : bursts.all) {
    control.check();
    std::vector<Cell> cells;
    for (const Blast& blast : blasts) {
      for (const BlastedBlock& block : blasted_blocks(context, blast)) {
        add_possible(context, blocks, block.cell, tick);
        cells.push_back(block.cell);
      }
    }
    context.level.place(cells, air_block());
  }
}

}  // namespace

void bound_damage(RunContext& context, const Launch& launch, RunOptions options,
                  const Control& control, Prediction& prediction) {
  BrokenBlocks blocks;
  for (BrokenBlock& block : prediction.broken) {
    blocks[block.cell] = std::move(block);
  }
  Bursts bursts;
  const auto run_with = [&](float draw) {
    options.blast_draw = draw;
    DamageRecorder recorder(context, blocks, bursts);
    Simulation simulation(context, options, recorder, control);
    simulation.run(launch);
    for (auto& [cell, block] : blocks) {
      block.certain = block.certain && recorder.removed.contains(cell);
    }
    return simulation.self_damage();
  };
  prediction.self_damage = run_with(highest_draw) || prediction.self_damage;
  // Where every TNT bursts in the same place anyway, those two draws bound all others.
  const bool all_pinned =
      !launch.machine && std::ranges::all_of(launch.spawns, [](const Spawn& spawn) {
        return spawn.pinned || spawn.kind == EntityKind::pearl;
      });
  if (!all_pinned || has(context.setup.world.data().features, feature::tnt)) {
    run_with(0);
  }
  if (bursts.differ) {
    for (const float draw : {0.25F, 0.5F, 0.75F}) {
      run_with(draw);
    }
    add_mixed_draws(context, bursts, control, blocks);
  }
  prediction.broken.clear();
  for (auto& [cell, block] : blocks) {
    prediction.broken.push_back(std::move(block));
  }
}

void add_dropped(RunContext& context, std::vector<BrokenBlock>& broken) {
  context.level.restore(nullptr);
  std::vector<Cell> cells(broken.size());
  std::ranges::transform(broken, cells.begin(), &BrokenBlock::cell);
  for (const auto& [cell, holder] : dropped_with(context.level, cells)) {
    if (!std::ranges::binary_search(cells, cell)) {
      broken.push_back({cell, context.level.at(cell).state, false, broken[holder].tick,
                        context.setup.body.contains(cell)});
    }
  }
  std::ranges::sort(broken, {}, &BrokenBlock::cell);
}

}  // namespace tntaim
