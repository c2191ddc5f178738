/// A seeded heap of blocks with a few entities in it.
#pragma once

#include <array>
#include <random>

#include "support/trial.hpp"
#include "world/cells.hpp"

namespace tntaim::test {

struct Ingredient {
  const char* state;
  int since = 0;
};

inline constexpr auto ingredients = std::to_array<Ingredient>({
    {"stone"},
    {"ice"},
    {"stone_slab[type=top]"},
    {"stone_slab[type=bottom]"},
    {"oak_stairs[facing=east]"},
    {"oak_fence[north=true]"},
    {"ladder[facing=west]"},
    {"iron_trapdoor[half=top]"},
    {"glass_pane[east=true]"},
    {"oak_sign"},
    {"torch"},
    {"slime_block"},
    {"red_bed"},
    {"soul_sand"},
    {"water"},
    {"water[level=1]"},
    {"water[level=3]"},
    {"water[level=7]"},
    {"water[level=8]"},
    {"lava[level=2]"},
    {"lava"},
    {"stone_slab[waterlogged=true]", 11300},
    {"cobweb"},
    {"scaffolding", 11400},
    {"powder_snow", 11700},
    {"honey_block", 11500},
    {"bubble_column[drag=true]", 11300},
    {"bubble_column[drag=false]", 11300},
});

class RandomScene {
 public:
  RandomScene(const char* game, Server server, unsigned seed) : trial(game, server), random_(seed) {
    // Rounding differs on each side of zero, and far from it.
    corner_ =
        std::array<Cell, 3>{{{-3, 62, -3}, {13, 2, -19}, {1'000'003, 126, -70'000}}}.at(pick(3));
    add_blocks();
    for (int i = 0; i < 5; ++i) {
      add_group();
    }
  }

  Trial trial;

  unsigned pick(std::size_t choices) { return static_cast<unsigned>(random_() % choices); }
  double uniform() { return static_cast<double>(random_()) / 4294967296.0; }

  /// Often centred in a cell, or against its side, as in a real build.
  Vec3 feet() {
    return {coordinate(corner_.x), corner_.y + 1 + (pick(8) / 2.0), coordinate(corner_.z)};
  }
  Vec3 velocity() { return {speed(), speed(), speed()}; }
  [[nodiscard]] int floor() const { return corner_.y; }

 private:
  static constexpr int width = 6;

  void add_blocks() {
    const GameVersion game = trial.scene.game;
    std::vector<const char*> palette;
    while (palette.size() < 4) {
      const Ingredient& next = ingredients.at(pick(ingredients.size()));
      if ((game.era * 10000) + (game.release * 100) >= next.since) {
        palette.push_back(next.state);
      }
    }
    for_each_cell({corner_, corner_ + Cell{width - 1, 3, width - 1}}, [&](Cell cell) {
      const bool filled = pick(3) == 0;
      if (filled || cell.y == corner_.y) {
        trial.block(cell, filled ? palette[pick(palette.size())] : "stone");
      }
    });
  }

  double coordinate(int least) {
    const std::array fractions{0.5, half_side, 1 - half_side, uniform()};
    return least + static_cast<int>(pick(width)) + fractions.at(pick(fractions.size()));
  }

  double speed() {
    const std::array scales{0.0, 0.0, 1e-7, 1e-4, 0.02, 0.3, 0.3, 2.0};
    const double scale = scales.at(pick(scales.size()));
    return scale * ((uniform() * 2) - 1);
  }

  void add_group() {
    const Vec3 at = feet();
    const Vec3 way = velocity();
    const int fuse = 1 + static_cast<int>(pick(20));
    const unsigned draw = pick(6);
    trial.tnt(at, way, fuse).times(1 + (fuse % 3));
    if (draw < 2) {
      trial.last().entity = draw == 0 ? EntityKind::sand : EntityKind::pearl;
    }
  }

  std::mt19937 random_;
  Cell corner_;
};

}  // namespace tntaim::test
