// Levers that only let dispensers fire share one script and their blasts. The answers must be those
// of running each setting whole, and levers that do more must not be taken for such.
#include "solve/shared_runs/gates.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "solve/same_answer.hpp"
#include "support/machines.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

void keep(MachineDial& dial, std::ptrdiff_t first, std::ptrdiff_t count) {
  dial.cells = {dial.cells.begin() + first, dial.cells.begin() + first + count};
  dial.weights.resize(static_cast<std::size_t>(count));
}

/// 3 x 3 x 4 settings. Levers of both kinds are left: on to fire, and on to hold back.
Scene few_levers(const std::vector<BlockFill>& added = {}) {
  Scene scene = example_scene("all-direction-wired");
  keep(scene.dials[0], 7, 2);
  keep(scene.dials[1], 7, 2);
  keep(scene.dials[2], 5, 2);
  scene.blocks.insert(scene.blocks.end(), added.begin(), added.end());
  return scene;
}

Scene with_dial(Scene scene, std::vector<Cell> levers, std::vector<int> weights) {
  scene.dials.push_back({.name = "more",
                         .kind = MachineDialKind::levers,
                         .cells = std::move(levers),
                         .weights = std::move(weights)});
  return scene;
}

/// Either lever holds the dispenser at -6 70 -1 back.
Scene two_levers_for_one_charge() {
  return with_dial(few_levers({put({-7, 67, -1}, "lever[face=wall,facing=west]")}),
                   {{-6, 66, -1}, {-7, 67, -1}}, {1, 2});
}

/// Powered from above, it notices that only when the torch at -6 68 -1 lights.
Scene dispenser_waiting_for_update() {
  return with_dial(few_levers({put({-8, 68, -1}, "dispenser[facing=west]"),
                               put({-8, 70, -1}, "redstone_block")}),
                   {{-6, 66, -1}}, {1});
}

/// While it is on, the payload never comes.
Scene lever_for_payload() {
  return with_dial(few_levers({put({0, 64, -9}, "lever[face=wall,facing=north]")}), {{0, 64, -9}},
                   {1});
}

Scene on(Scene scene, std::string_view game, Server server) {
  scene.game = parse_game_version(game);
  scene.server = server;
  return place(scene, {{-4001, 90, 777}, Facing::north, true});
}

std::optional<Gates> gates_of(const Scene& scene) {
  const Cannon cannon(scene);
  RunContext context(cannon.data().setup, true);
  return find_gates(context, cannon.data(), 1000, {});
}

}  // namespace

TEST_CASE("Each lever of all-direction-wired is the gate of one charge") {
  const std::optional<Gates> gates = gates_of(example_scene("all-direction-wired"));
  REQUIRE(gates);
  // The two lifting charges and the payload always come.
  CHECK(gates->script.tnt.size() == 16 + 16 + 7 + 3);
  CHECK(std::ranges::count(gates->needed, GateSet{0}) == 3);
  CHECK(std::popcount(gates->opened[0][0]) == 8);
  CHECK(gates->opened[0][8] == 0);
  CHECK(std::popcount(gates->opened[0][13]) == 5);
}

TEST_CASE("A lever that may do more than hold charges back is no gate") {
  CHECK(gates_of(with_dial(few_levers(), {{-6, 66, -1}}, {1})));
  CHECK_FALSE(gates_of(two_levers_for_one_charge()));
  CHECK_FALSE(gates_of(dispenser_waiting_for_update()));
  CHECK_FALSE(gates_of(few_levers({put({3, 64, 2}, "redstone_lamp")})));
  CHECK_FALSE(gates_of(few_levers({put({3, 64, 2}, "observer[facing=up]")})));
}

TEST_CASE("A lever cannon's answers are equal with and without shortcuts") {
  const auto [name, scene] = GENERATE(table<const char*, Scene>({
      {"plain", few_levers()},
      {"26.2", on(few_levers(), "26.2", Server::vanilla)},
      {"Paper", on(few_levers(), "1.21", Server::paper)},
      {"1.16.5", on(few_levers(), "1.16.5", Server::vanilla)},
      {"a wall", few_levers({{{{40, 64, -30}, {40, 95, 3}}, "stone"}})},
      {"a dry well", few_levers({put({-3, 70, 3}, "air")})},
      {"two levers", two_levers_for_one_charge()},
      {"payload", lever_for_payload()},
  }));
  CAPTURE(name);
  const Cannon cannon(scene);
  const Vec3 target = cannon.data().wiring->muzzle + Vec3{60, -4, -60};
  const SolveOptions options{
      .target = {target}, .top = 36, .tolerance = 1000, .robust = true, .shots = 1};
  const SolveResult found = solve(cannon, options);
  CHECK(found.solutions.size() > 30);
  require_same(found, solve_exhaustively(cannon, options));
}

TEST_CASE("A machine's kept table serves every target, unless it has several payloads") {
  const bool several = GENERATE(false, true);
  Scene scene = few_levers();
  if (several) {
    scene.payload.push_back({-3, 70, 1});
  }
  const Cannon cannon(scene);
  SolveCache cache;
  solve(cannon, {.target = {{0, 70, 0}}, .tolerance = 1000, .cache = &cache});
  const std::size_t kept = cache.bytes();
  SolveOptions options{.target = {{60, 64, -9}}, .top = 36, .tolerance = 1000};
  const SolveResult cold = solve(cannon, options);
  options.cache = &cache;
  require_same(solve(cannon, options), cold);
  CHECK((cache.bytes() >= 2 * kept) == several);
}

}  // namespace tntaim::test
