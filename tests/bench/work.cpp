#include "work.hpp"

#include <memory>

#include "tntaim/format.hpp"

namespace tntaim::bench {
namespace {

/// Copies of `shaft-wired` in a row on a stone floor, all fired at once. Each has 22 dispensers
/// and, with its floor, about 480 cells.
Scene battery(int cannons, int charges) {
  constexpr int spacing = 9;
  Scene one = example_scene("shaft-wired");
  const Cannon cannon(one);
  const std::vector<BlockFill> loading = cannon.changes({charges, 40}).front();
  one.blocks.insert(one.blocks.end(), loading.begin(), loading.end());
  const CellRange floor{{-4, 60, -5}, {4, 63, (spacing * cannons) - 6}};
  Scene all{.game = one.game, .ground = floor.from.y, .blocks = {{floor, "stone"}}};
  all.body = CellRange{floor.from, {floor.to.x, 70, floor.to.z}};
  all.inputs.emplace();
  for (int i = 0; i < cannons; ++i) {
    const Scene placed = place(one, {{0, 64, spacing * i}});
    all.blocks.insert(all.blocks.end(), placed.blocks.begin(), placed.blocks.end());
    all.inputs->push_back(placed.inputs->front());
    all.payload.push_back(placed.payload.front());
  }
  return all;
}

class Planner {
 public:
  explicit Planner(bool smoke) : smoke_(smoke) {}

  Plan plan;

  void add_cannons() {
    const Target beyond_wall{{140, 70, 0.5}};
    const Target field{{144, 64, 0.5}};
    const Scene trough = example_scene("trough");
    const Scene shaft = example_scene("shaft");
    against_exhaustive("trough", trough, beyond_wall);
    against_exhaustive("shaft", shaft, field);

    Scene varied = place(trough, {{1000, 0, -1000}, Facing::north});
    varied.game = parse_game_version("1.16.5");
    against_exhaustive("trough, north, 1.16.5", varied, {{1000.5, 70, -1140}});
    varied = without_scenery(shaft);
    varied.server = Server::paper;
    varied.blocks.insert(varied.blocks.begin(), {{{-16, 56, -16}, {271, 63, 15}}, "stone"});
    against_exhaustive("shaft, Paper, on blocks", varied, field);
    varied = trough;
    varied.groups.back().count = {3};
    against_exhaustive("trough, three payloads", varied, beyond_wall);

    varied = trough;
    varied.groups.front().count.dial->max *= 10;
    plan.comparisons.push_back(
        {add_solve("trough, ten times the count", varied, {.target = beyond_wall}), "solve trough",
         1.0 / 12});
  }

  void add_machines() {
    const SolveOptions field{.target = {{144, 64, 0.5}}};
    plan.comparisons.push_back(
        {add_solve("shaft-wired", example_scene("shaft-wired"), field), "solve shaft", 1.0 / 5});
    for (const char* name : {"shaft-wired", "water-trough-wired"}) {
      plan.comparisons.push_back({add_prediction(name, example_scene(name))});
    }
    // With 20 charges each, the larger one stays within `limits::moving_entities`.
    const std::string large = add_prediction("1012 dispensers", battery(size(46, 1), 20));
    plan.comparisons.push_back({large});
    plan.comparisons.push_back(
        {add_prediction("10120 dispensers", battery(size(460, 2), 20)), large, 1.0 / 12});
  }

  void add_banks() {
    Scene scene = example_scene("two-bank");
    const Target target{{1145, 100, 1419}, true};
    const auto alone = [&](const std::string& name, const SolveOptions& options) {
      plan.comparisons.push_back({add_solve(name, scene, options)});
    };
    alone("two-bank, best 5, 10000 ticks", {.target = target, .ticks = 10'000});
    alone("two-bank, best 5, 80 ticks", {.target = target, .tolerance = 1, .ticks = 80});
    alone("two-bank, whole list",
          {.target = target, .top = size(peer_list_length, 10), .tolerance = 50, .ticks = 10'000});
    Group third = scene.groups.front();
    third.name = "up";
    third.positions = {{0, 35, 0}};
    scene.groups.insert(scene.groups.end() - 1, third);
    alone("three banks, best 5, 10000 ticks", {.target = {target.point}, .ticks = 10'000});
  }

  void add_stacks() {
    const Amount count{size(1000, 10)};
    const Cannon cannon(
        {.ground = 64,
         .groups = {{.name = "charge", .positions = {{0.5, 64, 0.5}}, .count = count, .tick = {0}},
                    {.name = "shot",
                     .payload = true,
                     .positions = {{2.5, 64, 0.5}},
                     .count = count,
                     .tick = {40}}}});
    const auto both = [&](const std::string& name, std::optional<std::uint64_t> seed, double goal) {
      const auto run = [&](const std::string& title, bool exhaustive) {
        return add(title, [=] {
          predict(cannon, {}, {.paths = Paths::none, .seed = seed, .exhaustive = exhaustive});
        });
      };
      plan.comparisons.push_back({run(name, false), run(name + ", pair by pair", true), goal});
    };
    both("1000 on 1000, stacked", std::nullopt, 500);
    both("1000 on 1000, kicked apart", 1, 5);
  }

  void add_spreads() {
    const Cannon shaft(example_scene("shaft"));
    const SpreadOptions options{.shots = size(10'000, 4)};
    const std::string one = compare_lanes_and_threads("shaft", shaft, options);
    SpreadOptions exhaustive = options;
    exhaustive.exhaustive = true;
    plan.comparisons.push_back(
        {one, add_spread("shaft, scalar reference", shaft, exhaustive, best_, 1), 4});
    compare_lanes_and_threads("WarGear",
                              Cannon(read_scene_file("tests/data/cases/wargear-100.json")),
                              {.shots = size(400, 1)});
    compare_lanes_and_threads("factions with kicks",
                              Cannon(read_scene_file("tests/bench/factions-kicked.json")),
                              {.shots = size(20, 1)});
  }

  void add_large_shots() {
    Scene factions = read_scene_file("tests/data/cases/factions-2000.json");
    const auto with_each = [&](int count) {
      for (Group& group : factions.groups) {
        group.count = {group.entity == EntityKind::tnt ? count : count / 4};
      }
      return add_prediction("factions, " + std::to_string(4 * count) + " TNT", factions,
                            Paths::none);
    };
    const std::string small = with_each(size(100, 4));
    plan.comparisons.push_back({with_each(size(1000, 40)), small, 1.0 / 15});
    const auto alone = [&](const std::string& name, const Scene& scene) {
      plan.comparisons.push_back({add_prediction(name, scene, Paths::none)});
    };
    alone("500 TNT on a dry wall", read_scene_file("tests/bench/dry-wall.json"));
    Scene stacker = read_scene_file("tests/bench/stacker-384.json");
    alone("384 stacker, with its nukes", stacker);
    std::erase_if(stacker.groups,
                  [](const Group& group) { return group.name.starts_with("nuke"); });
    alone("384 stacker, the stack alone", stacker);
  }

 private:
  /// How many solutions PearlCalculatorRS lists for that target at a tolerance of 50.
  static constexpr int peer_list_length = 2137;

  [[nodiscard]] int size(int real, int tiny) const { return smoke_ ? tiny : real; }

  std::string add(const std::string& name, std::function<void()> run) {
    plan.works.push_back({name, std::move(run)});
    return name;
  }

  /// Cold and on one thread, as `--stats` times it.
  std::string add_solve(const std::string& name, const Scene& scene, const SolveOptions& options) {
    return add("solve " + name, [cannon = Cannon(scene), options] { solve(cannon, options); });
  }

  std::string add_prediction(const std::string& name, const Scene& scene,
                             Paths paths = Paths::payloads) {
    return add("predict " + name, [cannon = Cannon(scene), paths] {
      predict(cannon, cannon.default_setting(), {.paths = paths});
    });
  }

  std::string add_spread(const std::string& name, const Cannon& cannon,
                         const SpreadOptions& options, const std::string& target, int threads) {
    return add("spread of " + name, [=, pool = std::make_shared<WorkerPool>(threads)] {
      use_vector_target(target);
      spread(cannon, cannon.default_setting(), options, {.pool = pool.get()});
      use_vector_target(vector_targets().front());
    });
  }

  /// Returns the work with the widest vectors and one thread.
  std::string compare_lanes_and_threads(const std::string& name, const Cannon& cannon,
                                        const SpreadOptions& options) {
    std::string one = add_spread(name + ", one thread", cannon, options, best_, 1);
    plan.comparisons.push_back(
        {one, add_spread(name + ", one lane", cannon, options, "scalar", 1), 2.5});
    plan.comparisons.push_back(
        {add_spread(name + ", two threads", cannon, options, best_, 2), one, 1.6});
    return one;
  }

  void against_exhaustive(const std::string& name, Scene scene, const Target& target) {
    scene.groups.back().tick.dial->max = size(78, 40);
    scene.groups.back().tick.dial->min = size(2, 40);
    plan.comparisons.push_back(
        {add_solve(name, scene, {.target = target}),
         add_solve(name + ", exhaustive", scene, {.target = target, .exhaustive = true}), 1000});
  }

  bool smoke_;
  std::string best_ = vector_targets().front();
};

}  // namespace

Plan make_plan(bool smoke) {
  Planner planner(smoke);
  planner.add_cannons();
  planner.add_machines();
  planner.add_banks();
  planner.add_stacks();
  planner.add_spreads();
  planner.add_large_shots();
  return std::move(planner.plan);
}

}  // namespace tntaim::bench
