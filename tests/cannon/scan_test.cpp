#include "tntaim/scan.hpp"

#include "support/diagnostics.hpp"
#include "support/recorded_cases.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

constexpr Cell button{5, 64, -7};
constexpr Cell shot{16, 64, 0};

/// A trough that fires east. Each lever pushes a block into the way to a bank of 1, 2 or 4
/// dispensers, and five repeaters delay the shot. All levers are off.
Scene banked_cannon() {
  Scene scene{.game = {26, 2, 0}, .ground = 64};
  const auto put = [&](int x, int z, std::string block, int length = 1) {
    scene.blocks.push_back({{{x, 64, z}, {x + length - 1, 64, z}}, std::move(block)});
    if (scene.blocks.back().block.starts_with("dispenser")) {
      scene.blocks.back().items = {{"tnt", 64}};
    }
  };
  put(-1, 0, "obsidian", 16);
  put(-1, 1, "obsidian");
  put(-1, 2, "obsidian", 16);
  put(0, 1, "water", 15);
  put(15, 1, "oak_sign");
  put(button.x, button.z, "stone_button[face=floor]");
  put(0, -6, "redstone_wire", 11);
  for (const auto& [x, size] : {std::pair{0, 1}, {5, 2}, {10, 4}}) {
    put(x, -5, "repeater[facing=north]");
    put(x + 1, -4, "stone");
    put(x + 2, -4, "sticky_piston[facing=west]");
    put(x + 3, -4, "lever[face=floor]");
    put(x, -3, "redstone_wire");
    put(x, -2, "redstone_wire", size);
    put(x, -1, "repeater[facing=north]", size);
    put(x, 0, "dispenser[facing=south]", size);
  }
  put(11, -6, "repeater[facing=west,delay=4]", 5);
  scene.blocks.push_back({{{16, 64, -6}, {16, 64, -1}}, "redstone_wire"});
  put(shot.x, shot.z, "dispenser[facing=south]");
  return scene;
}

MachineDial dial_named(const Scene& scene, std::string_view name) {
  const auto found = std::ranges::find(scene.dials, name, &MachineDial::name);
  REQUIRE(found != scene.dials.end());
  return *found;
}

std::vector<Track> flights(const Scene& scene, int ticks) {
  const Cannon cannon(scene);
  return predict(cannon, cannon.default_setting(), {.ticks = ticks, .paths = Paths::all}).entities;
}

TEST_CASE("levers that gate banks are switches with their weights") {
  const Scene scene = scan(banked_cannon()).scene;
  CHECK(scene.inputs == std::vector<Input>{{0, button}});
  CHECK(scene.payload == std::vector{shot});
  CHECK(scene.facing == Facing::east);
  CHECK(dial_named(scene, "levers") == MachineDial{"levers",
                                                   MachineDialKind::levers,
                                                   {{3, 64, -4}, {8, 64, -4}, {13, 64, -4}},
                                                   {1, 2, 4}});
  CHECK(dial_named(scene, "delay").cells ==
        std::vector<Cell>{{11, 64, -6}, {12, 64, -6}, {13, 64, -6}, {14, 64, -6}, {15, 64, -6}});
  CHECK(std::ranges::count(scene.dials, MachineDialKind::dispensers, &MachineDial::kind) == 0);

  const Cannon cannon(scene);
  Setting setting = cannon.default_setting();
  CHECK(cannon.tnt_used(setting) == 1);
  cannon.set(setting, "levers", "5");
  CHECK(cannon.tnt_used(setting) == 6);
}

TEST_CASE("a build without its floor is scanned as if it stood on one, with a warning") {
  Scene floorless = banked_cannon();
  floorless.ground.reset();
  const Scanned scanned = scan(floorless);
  CHECK(scanned.scene.dials == scan(banked_cannon()).scene.dials);
  CHECK_FALSE(scanned.scene.ground);
  CHECK(argument(warning(scanned.warnings, "scan_no_floor"), "y") == "64");
}

TEST_CASE("a lever that holds TNT back while it is on gets a dial that counts the other way") {
  Scene scene = banked_cannon();
  // Its piston now pushes the block out of the way.
  scene.blocks.push_back({{{10, 64, -4}, {10, 64, -4}}, "stone"});
  scene.blocks.push_back({{{11, 64, -4}, {11, 64, -4}}, "sticky_piston[facing=west]"});
  scene.blocks.push_back({{{12, 64, -4}, {12, 64, -4}}, "lever[face=floor]"});
  scene.blocks.push_back({{{13, 64, -4}, {13, 64, -4}}, "air"});
  const Scene scanned = scan(scene).scene;
  CHECK(dial_named(scanned, "withheld").weights == std::vector{4});
  CHECK(dial_named(scanned, "levers").weights == std::vector{1, 2});
  const Cannon cannon(scanned);
  CHECK(cannon.tnt_used(cannon.default_setting()) == 5);
}

TEST_CASE("an input that is in doubt is not guessed") {
  Scene scene = banked_cannon();
  CHECK(refusal([&] { return scan(scene, {.find_dials = false}); }).code == "several_inputs");
  scene.blocks.push_back({{{40, 64, 40}, {40, 64, 40}}, "lever[face=floor]"});
  const Diagnostic several = refusal([&] { return scan(scene); });
  CHECK(mentions(several, "stone_button at 5 64 -7"));
  CHECK(mentions(several, "lever at 40 64 40"));
  CHECK(has_code(scan(scene, {.press = Cell{40, 64, 40}}).warnings, "scan_fires_nothing"));
  CHECK(refusal([&] { return scan(scene, {.press = shot}); }).code == "not_an_input");
  CHECK(refusal([] { return scan({}); }).code == "no_input");
  scene.blocks.push_back({{button, button}, "stone_button[face=floor,powered=true]"});
  CHECK(refusal([&] { return scan(scene, {.press = button}); }).code == "input_is_pressed");
}

TEST_CASE("a scanned cannon still fires its recorded shot, and so does its copy") {
  int cannons = 0;
  for (const nlohmann::json& recorded : recorded_cases("machines-26.2")) {
    if (!recorded["family"].get<std::string>().starts_with("cannon-")) {
      continue;
    }
    ++cannons;
    const std::string name = recorded["name"];
    CAPTURE(name);
    Scene built = read_scene(recorded["scene"].dump());
    const Cell input = built.inputs.value().front().press;
    built.inputs.reset();
    const Scene scanned = scan(built).scene;

    const CopiedBuild copy = copy_build(Cannon(built).world(), input);
    Scene copied = built;
    copied.blocks = copy.blocks;
    for (const std::size_t index : copy.storing) {
      for (const BlockFill& fill : built.blocks) {
        if (fill.cells.contains(copy.blocks[index].cells.from)) {
          copied.blocks[index].items = fill.items;
        }
      }
    }
    copied = scan(copied, {.press = input}).scene;
    CHECK(copied.dials == scanned.dials);

    const std::vector<Track> ours = flights(scanned, recorded["ticks"]);
    const std::vector<Track> of_copy = flights(copied, recorded["ticks"]);
    REQUIRE(ours.size() == recorded["entities"].size());
    REQUIRE(of_copy.size() == ours.size());
    for (std::size_t i = 0; i < ours.size(); ++i) {
      const std::string difference = path_difference(recorded["entities"][i], ours[i]);
      INFO(difference);
      CHECK(difference.empty());
      // The wall that the sand cannons fire at is no part of them.
      const auto parting = std::ranges::mismatch(of_copy[i].path, ours[i].path).in1;
      CHECK((parting == of_copy[i].path.end() ||
             (name.starts_with("sand-") && !copy.body.contains(cell_at(parting->position)))));
      const Vec3 way = ours[i].end.position - ours[i].path.front().position;
      const bool is_charge = ours.size() > 1 && ours[i].end.tick == ours.front().end.tick;
      CHECK(ours[i].payload == (!is_charge && dot(way, way) > 4));
    }

    // These are named for their charges and their delay.
    if (name.starts_with("trough-") || name.starts_with("shaft-")) {
      const std::string head = name.substr(0, name.rfind('-'));
      CHECK(dial_named(scanned, "charge").cells.size() >=
            std::stoul(head.substr(head.rfind('-') + 1)));
      const Cannon cannon(scanned);
      Setting later = cannon.default_setting();
      const auto delay = std::ranges::find(cannon.dials(), "delay", &Dial::name);
      const int shift = delay->range.initial == delay->range.min ? 2 : -2;
      later[static_cast<std::size_t>(delay - cannon.dials().begin())] += shift;
      CHECK(predict(cannon, later).arrivals.back().end.tick ==
            recorded["entities"].back()["end"]["tick"].get<int>() + shift);
    }
  }
  CHECK(cannons == 27);
}

TEST_CASE("a copy takes only that input's wiring, and names the chunks that it lacks") {
  Scene scene = banked_cannon();
  const Cell chest{3, 64, -7};
  const Cell other{5, 64, -11};
  scene.blocks.push_back({{chest, chest}, "chest"});
  scene.blocks.push_back({{other, other}, "dispenser"});
  scene.blocks.push_back({{{5, 64, -10}, {9, 64, -10}}, "redstone_wire"});
  const World world = Cannon(scene).world();

  const CopiedBuild copy = copy_build(world, button);
  CHECK(copy.storing.size() == 8);
  for (const std::size_t index : copy.storing) {
    CHECK(copy.blocks[index].cells.from.z == 0);
  }
  CHECK(copy.body.from.z == button.z - 1);
  CHECK(refusal([&] { return copy_build(world, button, BlockSet::modern, 100); }).code ==
        "build_too_large");

  World known = World::unknown();
  CopiedBuild so_far = copy_build(known, button);
  CHECK_FALSE(so_far.missing.empty());
  while (!so_far.missing.empty()) {
    const Column* column = world.column(so_far.missing.front());
    known = known.with_columns({{so_far.missing.front(), column != nullptr ? *column : Column{}}});
    so_far = copy_build(known, button);
  }
  CHECK(so_far.blocks == copy.blocks);
}

}  // namespace
}  // namespace tntaim::test
