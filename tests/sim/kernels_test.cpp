// Each vector kernel against the reference, among seeded blocks and at every width.
#include <catch2/generators/catch_generators.hpp>

#include "cannon/cannon_data.hpp"
#include "physics/blast/blast.hpp"
#include "physics/blast/crowd.hpp"
#include "physics/motion/kick.hpp"
#include "physics/motion/tick.hpp"
#include "physics/motion/waiting.hpp"
#include "sim/random_scene.hpp"
#include "support/random_cases.hpp"

namespace tntaim::test {
namespace {

/// Calls `check(random, setup)` for scenes on each family of rules. A third have a ground in or
/// under their floor.
template <typename Check>
void for_each_scene(std::uint64_t count, const Check& check) {
  const auto [game, server] = GENERATE(table<const char*, Server>({{"1.8.8", Server::vanilla},
                                                                   {"1.8.8", Server::paper},
                                                                   {"1.12.2", Server::vanilla},
                                                                   {"1.13.2", Server::vanilla},
                                                                   {"1.14.4", Server::vanilla},
                                                                   {"1.16.5", Server::spigot},
                                                                   {"1.20.1", Server::vanilla},
                                                                   {"1.21.7", Server::paper},
                                                                   {"1.21.11", Server::vanilla},
                                                                   {"26.3", Server::vanilla}}));
  for (unsigned seed = 0; seed < seeds(count); ++seed) {
    CAPTURE(game, seed);
    RandomScene random(game, server, seed);
    if (seed % 3 == 0) {
      random.trial.ground(random.floor() + (random.pick(4) / 2.0));
    }
    const bool patched = server == Server::paper && seed % 2 == 0;
    random.trial.physics({.fix_cannons = patched, .fix_east_west_cannoning = patched});
    const Cannon cannon(random.trial.scene);
    check(random, cannon.data().setup);
  }
}

void require_same_bits(std::span<const Motion> found, std::span<const Motion> expected) {
  const auto differing = std::ranges::mismatch(found, expected, same_bits<Motion>).in1;
  REQUIRE(differing - found.begin() == std::ssize(found));
}

}  // namespace

TEST_CASE("A crowd is pushed as the reference pushes each entity, ray by ray") {
  for_each_scene(12, [](RandomScene& random, const RunSetup& setup) {
    std::vector<Motion> before;
    for (int i = 0; i < 45; ++i) {
      const EntityKind kind = random.pick(4) == 0 ? EntityKind::sand : EntityKind::tnt;
      before.push_back(motion_at(random.pick(90) == 0 ? EntityKind::pearl : kind, random.feet(),
                                 random.velocity()));
    }
    std::vector<Blast> blasts;
    for (const float power : {4.0F, 4.0F, 1.5F, 4.0F, 20.0F}) {
      blasts.push_back(blast_of(setup.rules, random.feet(), power));
    }
    blasts.push_back({random.feet()});
    blasts.push_back(blasts.back());
    const auto pushed_one_by_one = [&](bool shortcuts) {
      RunContext context(setup, shortcuts);
      std::vector<Motion> motions = before;
      for (const Blast& blast : blasts) {
        for (Motion& motion : motions) {
          if (const std::optional<Vec3> push = impulse(context, blast, motion)) {
            motion.velocity = motion.velocity + *push;
          }
        }
      }
      return motions;
    };
    const std::vector<Motion> expected = pushed_one_by_one(false);
    for_each_vector_target([&] {
      require_same_bits(pushed_one_by_one(true), expected);
      RunContext context(setup, true);
      std::vector<Motion> motions = before;
      Rest rest;
      Crowd crowd;
      for (Motion& motion : motions) {
        crowd.add(setup.rules, motion, rest);
      }
      for (const Blast& blast : blasts) {
        crowd.push(context, blast, nullptr);
      }
      crowd.release();
      require_same_bits(motions, expected);
    });
  });
}

TEST_CASE("Blast rays in lanes break what the reference's rays break") {
  for_each_scene(6, [](RandomScene& random, const RunSetup& setup) {
    for (const float power : {0.6F, 4.0F, 4.0F, 10.0F}) {
      const Vec3 feet = random.feet() + Vec3{0, random.pick(2) * 3.0, 0};
      const Blast blast{random.pick(4) == 0 ? corner_of(cell_at(feet)) : feet, power,
                        static_cast<float>(random.pick(3)) / 3};
      RunContext reference(setup, false);
      const std::vector<BlastedBlock> possible = blasted_blocks(reference, blast);
      std::vector<BlastedBlock> certain = possible;
      std::erase_if(certain, [](const BlastedBlock& block) { return !block.certain; });
      for_each_vector_target([&] {
        RunContext context(setup, true);
        REQUIRE((blasted_blocks(context, blast) == possible));
        REQUIRE((blasted_blocks(context, blast, true) == certain));
      });
    }
  });
}

TEST_CASE("Waiting TNT in lanes ends in the state that it reaches tick by tick") {
  for_each_scene(15, [](RandomScene& random, const RunSetup& setup) {
    RunContext reference(setup, false);
    std::vector<Motion> before;
    std::vector<Motion> expected;
    std::vector<int> ticks;
    for (int i = 0; i < 21; ++i) {
      const Vec3 velocity =
          random.pick(3) == 0 ? random.velocity() : kicked_hop(random.uniform(), setup.rules);
      before.push_back(motion_at(EntityKind::tnt, random.feet(), velocity));
      expected.push_back(before.back());
      ticks.push_back(static_cast<int>(random.pick(random.pick(2) == 0 ? 20 : 80)));
      Rest rest;
      for (int tick = 0; tick < ticks.back(); ++tick) {
        tick_tnt(reference, expected.back(), rest, false);
      }
    }
    for_each_vector_target([&] {
      RunContext context(setup, true);
      // The later ones find some or all of theirs done.
      for (const std::size_t count : {10U, 21U, 15U}) {
        std::vector<Motion> motions = before;
        motions.resize(count);
        std::vector<Rest> rests(count);
        std::vector<WaitingTnt> waiting;
        for (std::size_t i = 0; i < count; ++i) {
          waiting.push_back({&motions[i], &rests[i], ticks[i]});
        }
        REQUIRE(tick_waiting(context, waiting, {}));
        require_same_bits(motions, expected);
      }
    });
  });
}

TEST_CASE("A long move that is searched stretch by stretch ends where the reference's does") {
  for_each_scene(6, [](RandomScene& random, const RunSetup& setup) {
    RunContext reference(setup, false);
    RunContext context(setup, true);
    for (int i = 0; i < 60; ++i) {
      Vec3 way = i % 2 == 0 ? random.velocity() : Vec3{0, setup.rules.gravity, 0};
      Vec3 feet = random.feet();
      const int axis = i % 3;
      const double length = (random.pick(2) == 0 ? 1 : -1) * (10.0 + random.pick(50));
      feet[axis] -= length;
      way[axis] = length * (1 + random.uniform());
      std::array motions{motion_at(EntityKind::tnt, feet, way),
                         motion_at(EntityKind::tnt, feet, way)};
      Rest rest;
      tick_tnt(context, motions[0], rest, true);
      tick_tnt(reference, motions[1], rest, true);
      REQUIRE(same_bits(motions[0], motions[1]));
    }
  });
}

}  // namespace tntaim::test
