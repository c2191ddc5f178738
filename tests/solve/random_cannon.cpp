#include "solve/random_cannon.hpp"

#include <cmath>
#include <cstdlib>
#include <initializer_list>
#include <random>

#include "tntaim/predict.hpp"

namespace tntaim::test {
namespace {

/// Uses the generator's raw output, because the standard's distributions differ between libraries.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : bits_(seed) {}

  int between(int least, int most) {
    return least + static_cast<int>(bits_() % static_cast<unsigned>(most - least + 1));
  }
  double real(double least, double most) {
    return least + ((most - least) * static_cast<double>(bits_() >> 11U) * 0x1p-53);
  }
  bool one_in(int odds) { return between(1, odds) == 1; }
  Vec3 near(Vec3 point, double by) {
    return point + Vec3{real(-by, by), real(-by, by), real(-by, by)};
  }
  template <typename Thing>
  Thing pick(std::initializer_list<Thing> things) {
    return things.begin()[between(0, static_cast<int>(things.size()) - 1)];
  }

 private:
  std::mt19937_64 bits_;
};

Amount dial(int min, int max, int step = 1) { return {.dial = DialRange{min, max, step}}; }

void choose_rules(Dice& dice, Scene& scene) {
  scene.game =
      parse_game_version(dice.pick({"1.8.8", "1.12.2", "1.16.5", "1.17.1", "1.18.2", "1.20.4",
                                    "1.21.1", "1.21.4", "1.21.11", "26.1", "26.3"}));
  scene.server = dice.pick({Server::vanilla, Server::vanilla, Server::paper});
  Physics& physics = scene.physics;
  switch (dice.between(0, 24)) {
    case 0:
      physics.max_tnt_per_tick = dice.between(2, 6);
      break;
    case 1:
      physics.tnt_height_nerf = physics.falling_block_height_nerf = dice.between(66, 75);
      break;
    case 2:
      physics.optimize_explosions = true;
      break;
    case 3:
      physics.ticking_chunks = ChunkRange{{-1, -1}, {1, 0}};
      break;
    case 4:
      physics.prevent_tnt_from_moving_in_water = physics.fix_cannons = true;
      break;
    case 5:
      physics.restitution = 0.6;
      break;
    case 6:
      physics.max_speed = 1.5;
      break;
    case 7:
      physics.gravity = dice.pick({0.0, -0.5, 2.0});
      break;
    case 8:
      physics.drag = 0.9;
      break;
    default:
      break;
  }
}

void scatter_blocks(Dice& dice, Scene& scene, int count, int reach, bool wet) {
  const bool modern = rules_for(scene.game).blocks == BlockSet::modern;
  for (int i = 0; i < count; ++i) {
    const Cell from{dice.between(-3, reach), dice.between(63, 68), dice.between(-4, 3)};
    const Cell to{from.x + dice.between(0, 2), from.y + dice.between(0, 3),
                  from.z + dice.between(0, 4)};
    const char* block =
        dice.pick({"obsidian", "obsidian", "stone", "glass", "stone_slab", "oak_fence",
                   "stone_brick_stairs", "slime_block", "cobweb", "soul_sand", "ladder"});
    if (wet && dice.one_in(4)) {
      block = dice.pick({"water", "water[level=3]", "lava[level=2]", "water[level=8]"});
    } else if (modern && dice.one_in(6)) {
      block = dice.pick({"honey_block", "powder_snow", "scaffolding", "bamboo",
                         wet ? "bubble_column" : "red_bed"});
    }
    scene.blocks.push_back({{from, to}, block});
  }
}

/// Near where some setting ends, or anywhere.
SolveOptions choose_options(Dice& dice, const Scene& scene, int ticks, double wide,
                            bool intact = false) {
  SolveOptions options{.target = {},
                       .top = dice.pick({1, 5, 5, 1000}),
                       .ticks = ticks,
                       .intact = dice.one_in(3) || intact,
                       .allow_damage = dice.one_in(4)};
  const Cannon cannon(scene);
  Setting setting;
  for (const Dial& each : cannon.dials()) {
    setting.push_back(each.value(dice.between(0, each.size() - 1)));
  }
  const Prediction shot = predict(cannon, setting, {.ticks = ticks, .intact = options.intact});
  Vec3 point{0, 64, 0};
  if (!shot.entities.empty() && !shot.entities.front().path.empty()) {
    const std::vector<PathPoint>& path = shot.entities.front().path;
    const int last = static_cast<int>(path.size()) - 1;
    point =
        path.at(static_cast<std::size_t>(dice.one_in(2) ? last : dice.between(0, last))).position;
  }
  options.target = {dice.near(point, dice.pick({0.0, 1.0, 5.0, wide})), dice.one_in(2)};
  // For sand too, since only this goal takes the shared runs.
  options.goal = Goal::hit;
  return options;
}

void add_charges(Dice& dice, Scene& scene) {
  Group charge{.name = "charge",
               .positions = {{2.5, 64, 0.5}},
               .count = dial(dice.between(0, 2), 6),
               .fuse = dice.pick({12, 30})};
  for (int more = dice.between(0, 2); more > 0; --more) {
    charge.positions.push_back(dice.one_in(2) ? Vec3{1.5, 64, 0.5}
                                              : dice.near({1.5, 64.4, 0.5}, 0.3));
  }
  if (dice.one_in(6)) {
    charge.velocities = {dice.near({}, 0.2), {}};
  }
  if (dice.one_in(8)) {
    charge.tick = dial(0, 4, 4);
  }
  charge.pinned = dice.one_in(8);
  scene.groups.push_back(charge);
  if (dice.one_in(3)) {
    Group other{.name = "other",
                .entity = dice.pick({EntityKind::tnt, EntityKind::tnt, EntityKind::sand}),
                .positions = {dice.near({1.5, 65, 0.5}, 0.9)},
                .count = dice.pick({Amount{1}, dial(0, 2), Amount{.follows = "charge"}}),
                .tick = dice.pick({Amount{0}, Amount{3}, Amount{.value = 2, .follows = "charge"}}),
                .fuse = charge.fuse + dice.pick({-6, 0, 0, 2})};
    scene.groups.insert(dice.one_in(2) ? scene.groups.begin() : scene.groups.end(), other);
  }
}

void add_payload(Dice& dice, Scene& scene) {
  const int fuse = scene.groups.back().fuse;
  Group shot{
      .name = "shot",
      .entity = dice.pick(
          {EntityKind::tnt, EntityKind::tnt, EntityKind::tnt, EntityKind::sand, EntityKind::pearl}),
      .payload = true,
      .positions = {dice.one_in(2) ? Vec3{3.5, 64.5, 0.5} : dice.near({3.5, 65.2, 0.5}, 0.6)},
      .tick = dial(0, fuse + 3, fuse / 5),
      .fuse = dice.pick({fuse, fuse, fuse - 5, 60})};
  if (dice.one_in(6)) {
    shot.count = dice.pick({Amount{3}, dial(0, 2)});
    shot.positions.push_back(dice.near({3.5, 65.2, 0.5}, 0.6));
  }
  if (dice.one_in(shot.entity == EntityKind::tnt ? 8 : 2)) {
    shot.release = fuse + dice.between(-2, 2);
    if (dice.one_in(2)) {
      shot.freeze = dice.between(1, *shot.release);
    }
  }
  if (dice.one_in(10)) {
    scene.modes = {
        {"low"}, {"high", "", {{.group = "shot", .positions = std::vector<Vec3>{{3.2, 66, 0.7}}}}}};
  }
  scene.groups.insert(dice.one_in(3) ? scene.groups.begin() : scene.groups.end(), shot);
}

/// Of a few kinds, so that plain ones often stand alone.
void build_around(Dice& dice, Scene& scene, Vec3 point, int count) {
  const bool modern = rules_for(scene.game).blocks == BlockSet::modern;
  const Cell centre = cell_at(point);
  for (int i = 0; i < count; ++i) {
    const Cell from{centre.x + dice.between(-6, 4), centre.y + dice.between(-4, 2),
                    centre.z + dice.between(-6, 4)};
    const Cell to{from.x + dice.pick({0, 0, 2, 12}), from.y + dice.pick({0, 0, 3}),
                  from.z + dice.pick({0, 0, 2, 12})};
    const char* block = dice.pick({"obsidian", "obsidian", "obsidian", "stone_slab", "oak_fence",
                                   "stone_brick_stairs", "ladder", "cobweb"});
    if (dice.one_in(8)) {
      block = dice.pick({"water", "water[level=3]", "slime_block", "soul_sand",
                         modern ? "powder_snow" : "cobweb", modern ? "honey_block" : "cobweb"});
    }
    scene.blocks.push_back({{from, to}, block});
  }
}

void add_banks(Dice& dice, Scene& scene, Vec3 start, double settings) {
  const int banks = dice.pick({1, 2, 2, 3, 3, 3});
  const int most =
      std::min(settings < 1000 ? 30 : 100'000, static_cast<int>(std::pow(settings, 1.0 / banks)));
  const int fuse = dice.pick({1, 1, 6});
  const double away = dice.pick({1.5, 1.5, 4.0});
  for (int i = 0; i < banks; ++i) {
    Vec3 position = start + Vec3{-dice.real(0.3, away), dice.pick({0.0, dice.real(-1, 0.5)}),
                                 dice.real(-away, away)};
    if (dice.one_in(6)) {
      position = start - dice.pick({Vec3{0, 1, 0}, Vec3{1, 0, 0}, Vec3{1, 0, 1}, Vec3{1, 0, -1}});
    }
    const int step = dice.pick({1, 1, 1, 3});
    scene.groups.push_back({.name = "bank" + std::to_string(i),
                            .positions = {position},
                            .count = dial(0, most * step, step),
                            .fuse = fuse,
                            .pinned = true});
    if (dice.one_in(5)) {
      scene.groups.back().positions.clear();
      scene.groups.back().push = (start - position) * 0.4;
    }
  }
}

/// Each is near what the target's own setting needs, so that it binds.
void choose_filters(Dice& dice, const Cannon& cannon, SolveOptions& options) {
  Filters& filters = options.filters;
  Setting setting;
  for (const Dial& each : cannon.dials()) {
    setting.push_back(each.value(dice.between(0, each.size() - 1)));
    filters.dials.push_back(dice.one_in(4)
                                ? std::optional(DialBounds{setting.back() - 4, setting.back()})
                                : std::nullopt);
  }
  if (dice.one_in(3)) {
    filters.max_tnt = cannon.tnt_used(setting);
  }
  if (dice.one_in(4)) {
    filters.min_tick = dice.between(2, 30);
  }
  if (dice.one_in(3)) {
    filters.min_y = options.target.point.y + dice.real(-6, 3);
  }
  options.prefer = dice.pick({Preference::nearest, Preference::tnt, Preference::time});
  options.tolerance = dice.pick({0.5, 2.0, 20.0});
}

}  // namespace

Problem random_cannon(std::uint64_t seed) {
  Dice dice(seed);
  Scene scene;
  choose_rules(dice, scene);
  if (dice.one_in(3)) {
    scene.blocks.push_back({{{-8, 63, -8}, {60, 63, 8}}, dice.pick({"obsidian", "stone"})});
  } else {
    scene.ground = 64;
  }
  scatter_blocks(dice, scene, dice.between(0, 8), 40, true);
  if (!dice.one_in(4)) {
    scene.blocks.push_back({{{-1, 64, -1}, {3, 64, 1}}, dice.pick({"obsidian", "stone"})});
    scene.blocks.push_back(
        {{{0, 64, 0}, {2, 64, 0}}, dice.pick({"water", "water", "water", "air"})});
    scene.blocks.push_back({{{3, 64, 0}, {3, 64, 0}}, "stone_slab"});
  }
  if (dice.one_in(8)) {
    const Cell cell{dice.between(0, 6), 65, 2};
    scene.blocks.push_back({{cell, cell}, "tnt"});
  }
  if (dice.one_in(2)) {
    scene.body = {{-1, 63, -1}, {3, 66, 1}};
  }
  add_charges(dice, scene);
  add_payload(dice, scene);
  return {scene, choose_options(dice, scene, dice.pick({120, 120, 40}), 60)};
}

Problem random_banks(std::uint64_t seed) {
  Dice dice(seed);
  Scene scene;
  choose_rules(dice, scene);
  const bool pearl = !dice.one_in(4);
  if (pearl && dice.one_in(2)) {
    scene.ground = dice.pick({40.0, 64.0});
  }
  if (pearl && dice.one_in(3)) {
    scatter_blocks(dice, scene, dice.between(1, 12), 60, false);
    scene.body = {{-3, 60, -4}, {4, 75, 4}};
  }
  const Vec3 start = dice.near({0.5, 70, 0.5}, 0.5);
  const int banks = dice.between(1, 3);
  const int fuse = dice.pick({1, 1, 4});
  // Among blocks the reference casts every ray of every blast, which is slow.
  const int most = (scene.blocks.empty() ? 36 : 12) / banks;
  for (int i = 0; i < banks; ++i) {
    Group bank{.name = "bank" + std::to_string(i),
               .positions = {dice.near(start - Vec3{1, 0.3, 0}, dice.one_in(10) ? 9 : 1.2)},
               .count = dial(dice.pick({0, 0, 3}), most, dice.pick({1, 1, 2})),
               .fuse = fuse,
               .pinned = true};
    if (i > 0 && dice.one_in(8)) {
      bank.positions = scene.groups.front().positions;
    }
    if (dice.one_in(6)) {
      bank.count.dial->switches = {1, 4, 4, 10};
      bank.count.dial->min = std::min(bank.count.dial->min, 1);
    } else if (i > 0 && dice.one_in(6)) {
      bank.count = dice.pick({Amount{2}, Amount{.follows = "bank0"}});
    }
    scene.groups.push_back(bank);
  }
  Group shot{.name = "shot",
             .entity = pearl ? EntityKind::pearl : EntityKind::tnt,
             .payload = true,
             .positions = {start},
             .velocities = {dice.near({}, 0.3)},
             .fuse = 30};
  if (dice.one_in(5)) {
    shot.release = 6;
    if (dice.one_in(2)) {
      shot.freeze = dice.between(1, 4);
    }
    scene.groups.front().tick = {2};
  } else if (dice.one_in(6)) {
    shot.tick = dial(0, 4, 2);
  }
  scene.groups.insert(dice.one_in(3) ? scene.groups.begin() : scene.groups.end(), shot);
  if (dice.one_in(4)) {
    scene.modes = {
        {"ahead"},
        {"aside", "", {{.group = "bank0", .positions = std::vector{dice.near(start, 1.5)}}}}};
  }
  return {scene, choose_options(dice, scene, dice.pick({20, 80, 400}), 500)};
}

Problem random_banks_among_blocks(std::uint64_t seed, EntityKind payload, double settings) {
  Dice dice(seed);
  Scene scene;
  choose_rules(dice, scene);
  if (!dice.one_in(3)) {
    scene.ground = dice.pick({40.0, 64.0, 70.0});
  }
  const Vec3 start = dice.one_in(2) ? Vec3{0.5, 70, 0.5} : dice.near({0.5, 70.5, 0.5}, 0.5);
  build_around(dice, scene, start, dice.pick({0, 0, 1, 3}));
  scene.blocks.push_back({{{-1, 70, -1}, {1, 71, 1}}, "air"});
  if (dice.one_in(2)) {
    scene.blocks.push_back(
        {{{-1, 69, -1}, {1, 69, 1}}, dice.pick({"obsidian", "obsidian", "stone"})});
  }
  if (dice.one_in(4)) {
    const bool modern = rules_for(scene.game).blocks == BlockSet::modern;
    scene.blocks.push_back({{{0, 70, 0}, {0, 70, 0}}, modern ? "powder_snow" : "cobweb"});
  }
  // To tell damage, the reference casts every ray of every blast.
  if (dice.one_in(8) && settings < 1000) {
    scene.body = {{-2, 69, -2}, {2, 72, 2}};
    settings = 10;
  }
  add_banks(dice, scene, start, settings);
  scene.groups.push_back({.name = "shot",
                          .entity = payload,
                          .payload = true,
                          .positions = {start},
                          .velocities = {dice.pick({Vec3{}, dice.near({}, 0.2)})},
                          .tick = dice.one_in(6) ? dial(0, 4, 4) : Amount{0},
                          .fuse = dice.pick({8, 15, 40})});
  const int ticks = dice.pick({50, 50, 200});
  const Target first = choose_options(dice, scene, ticks, 0, true).target;
  build_around(dice, scene, first.point, dice.pick({0, 1, 2, 5}));
  SolveOptions options = choose_options(dice, scene, ticks, 40, true);
  options.target = dice.one_in(2) ? first : options.target;
  options.top = dice.pick({1, 5, 30});
  if (dice.one_in(2)) {
    choose_filters(dice, Cannon(scene), options);
  }
  return {scene, options};
}

}  // namespace tntaim::test
