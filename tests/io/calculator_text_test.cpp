#include <catch2/generators/catch_generators.hpp>

#include "io/importing.hpp"

namespace tntaim::test {
namespace {

const ImportOptions game_ticks{.tick_unit = TickUnit::game};

std::string explosion_ticks(const Scene& scene) {
  const Cannon cannon(scene);
  std::vector<std::string> ticks;
  for (const Explosion& blast :
       predict(cannon, cannon.default_setting(), {.ticks = 40}).explosions) {
    const std::string entry = scene.groups.at(static_cast<std::size_t>(blast.group)).name + "@" +
                              std::to_string(blast.tick);
    if (ticks.empty() || ticks.back() != entry) {
      ticks.push_back(entry);
    }
  }
  return joined(ticks, " ");
}

TEST_CASE("a ratio's groups come in the order of their ticks, fractions included") {
  const Imported result = imported(ratio(), game_ticks);
  CHECK(result.format == ImportFormat::ratio);
  CHECK(has_code(result.warnings, "ratio_stand_in"));
  const std::vector<Group>& groups = result.scene.groups;
  REQUIRE(groups.size() == 5);
  CHECK(groups[0].count.dial->initial == 768);
  CHECK(groups[1].count == Amount{700});
  CHECK(groups[2].name == "hammer");
  CHECK(groups[2].count == Amount{45});
  CHECK(groups[3].entity == EntityKind::sand);
  CHECK(groups[3].payload);
}

TEST_CASE("a ratio's TNT explodes as many ticks apart as it says") {
  CHECK(explosion_ticks(imported(ratio(), game_ticks).scene) ==
        "sand-power@1 hammer-power@5 hammer@9 scatter@16");
  CHECK(explosion_ticks(
            imported(ratio(), {.game = {{1, 8, 8}}, .tick_unit = TickUnit::game}).scene) ==
        "sand-power@2 hammer-power@6 hammer@10 scatter@17");
  CHECK(explosion_ticks(imported(ratio(), {.tick_unit = TickUnit::redstone}).scene) ==
        "sand-power@1 hammer-power@9 hammer@17 scatter@31");
}

TEST_CASE("the stand-in cannon stacks a ratio's sand against its wall") {
  const Cannon cannon(imported("power GT: 0\nsand (12) GT: 9", {}).scene);
  const Prediction shot = predict(cannon, cannon.default_setting());
  REQUIRE(shot.stacks.size() == 1);
  CHECK(shot.stacks[0].x == 63);
}

TEST_CASE("with fix_cannons, a hammered ratio stacks from the floor to the guider") {
  const std::string stacker =
      "sand power GT: 0\nrev (1) GT: 9\nsand (381) GT: 10\nhammer power GT: 4\nhammer (458) GT: 10";
  const Imported result = imported(stacker, {.game = {{1, 8, 8}}, .server = Server::paper});
  CHECK(has_code(result.warnings, "ratio_other_server"));
  Scene scene = result.scene;
  scene.physics = {.max_tnt_per_tick = 1000, .fix_cannons = true};
  const Cannon cannon(scene);
  const SandStack stack = predict(cannon, cannon.default_setting(), {.ticks = 14}).stacks.at(0);
  CHECK(stack.bottom == 1);
  CHECK(stack.bottom + stack.height >= 240);
}

TEST_CASE("the unit of a ratio's ticks is never guessed") {
  CHECK(import_refusal(ratio()).code == "ratio_needs_tick_unit");
  CHECK(imported(replaced(ratio(), "Tick", "GT")).scene == imported(ratio(), game_ticks).scene);
}

TEST_CASE("every way to write a line of a ratio gives the same group") {
  const std::string line = GENERATE(
      "1rev hammer amount:1200 tick:8", "1Rev Hammer tick: 8 (1200)", "8 1rev hammer (1200)",
      "8gt 1rev hammer [1200]", "8 GT 1rev hammer (1200)", "1rev hammer, Amount: 1,200, GT 8",
      "1rev hammer (optional) Amount: 1200 Tick: 8+ # late", "1rev hammer\tAmount=1200\tTick=8-9",
      "| **1rev hammer** | Amount: 1200/1300 | Tick: 8,5 |",
      "- 1rev hammer Amount：１２００ Tick：８", "1rev hammer Amount1200 Tick8");
  CAPTURE(line);
  const Group group = imported("power Tick: 0\n" + line, game_ticks).scene.groups.at(1);
  CHECK(group.name == "1rev-hammer");
  CHECK(group.count == Amount{1200});
  CHECK(group.fuse == 9);
}

TEST_CASE("what a ratio leaves open or gets wrong is named by its line") {
  const Imported result =
      imported("My stacker\n" + ratio() + "sand Amount: 1 Tick: 4-8", game_ticks);
  CHECK(argument(warning(result.warnings, "ratio_lines_skipped"), "lines") == "1");
  CHECK(argument(warning(result.warnings, "ratio_range_taken"), "groups") == "sand-2");
  const std::string bad =
      GENERATE("Amount: -4 Tick: 9", "Amount: 4", "Amount: 4 Tick: 1e999", "Amount: NaN Tick: 9",
               "Amount: 1.5 Tick: 9", "Amount: 4 Tick: 2", "Amount: 4 Tick: 999999");
  CHECK(argument(import_refusal(ratio() + "stopper " + bad, game_ticks), "where") == "line 7");
}

TEST_CASE("a ratio sets the groups of the builder's own scene") {
  ImportOptions options{.tick_unit = TickUnit::redstone, .into = example_scene("shaft")};
  const Scene scene = imported("Charge Amount: 9 Tick: 0\nShot Tick: 15", options).scene;
  CHECK(Cannon(scene).default_setting() == Setting{9, 30});
  CHECK(scene.blocks == options.into->blocks);
  CHECK(argument(import_refusal("chrage Amount: 9", options), "nearest") == "charge");
}

TEST_CASE("a TNT log becomes a cannon with dials, without the kicks that it saw") {
  const Imported result = imported(carpet_log());
  CHECK(result.format == ImportFormat::carpet_log);
  CHECK(has_code(result.warnings, "log_has_no_blocks"));
  CHECK(result.target->point == Vec3{8.25, 64, 0.125});
  CHECK(result.scene.groups == std::vector<Group>{{.name = "charge",
                                                   .positions = {{0.5, 64, 0.5}, {1.5, 64, 0.5}},
                                                   .count = {.dial = DialRange{1, 2, 1, 2}}},
                                                  {.name = "shot",
                                                   .payload = true,
                                                   .positions = {{3.5, 64, 0.5}},
                                                   .tick = {.dial = DialRange{2, 78, 2, 40}}}});
}

TEST_CASE("a replayed TNT log keeps its kicks and has no dials") {
  const Scene scene = imported(carpet_log(), {.replay = true}).scene;
  CHECK(scene.groups.at(0).velocities == std::vector<Vec3>{{0.012, 0.2, -0.016}, {0, 0.2, 0.02}});
  CHECK(scene.groups.at(1).tick == Amount{40});
  CHECK(Cannon(scene).dials().empty());
}

TEST_CASE("a TNT log with decimal commas, several shots, or too little") {
  CHECK(imported(replaced(carpet_log(), ".", ",")).scene == imported(carpet_log()).scene);

  const std::string two = carpet_log() + replaced(replaced(carpet_log(), "@5", "@6"), "3.5", "4.5");
  CHECK(argument(warning(imported(two).warnings, "several_shots"), "shots") == "2");
  CHECK(imported(two).scene.groups.at(1).positions.at(0).x == 4.5);
  CHECK(imported(two, {.cannon = "1"}).scene == imported(carpet_log()).scene);
  CHECK(import_refusal(two, {.cannon = "3"}).code == "no_such_shot");

  CHECK(import_refusal("P [ 0.5, 64.0, 0.5 ] [ 0.0, 0.2, 0.0 ] E [ 0.6, 64.0, 0.3 ]").code ==
        "brief_tnt_log");
  const Diagnostic cut =
      import_refusal(carpet_log().substr(0, carpet_log().size() - GENERATE(5U, 60U)));
  CHECK(cut.code == "cut_tnt_log");
  CHECK(argument(cut, "where") == "line 4");
}

TEST_CASE("text files read the same as Windows saves them, or as a chat holds them") {
  const std::string clean =
      GENERATE(flat_cannon(), lsp_settings(), share_code(), ratio(), carpet_log());
  const std::string crlf = replaced("\n" + clean, "\n", "\r\n");
  std::string utf16 = "\xff\xfe";
  for (const char letter : crlf) {
    utf16 += {letter, '\0'};
  }
  for (const std::string& saved :
       {"\xef\xbb\xbf" + crlf, utf16, utf16.substr(4), "```text\n" + clean + "\n```\n"}) {
    CHECK(imported(saved, game_ticks).scene == imported(clean, game_ticks).scene);
  }
}

TEST_CASE("UCSM's points are seen from the origin's corner, firing north") {
  Scene scene = example_scene("shaft");
  scene.origin = Cell{10, 64, 20};
  const auto [facing, expected] =
      GENERATE(table<Facing, std::string>({{Facing::north, "100,6,-2\n"},
                                           {Facing::east, "-2,6,-100\n"},
                                           {Facing::south, "-100,6,2\n"},
                                           {Facing::west, "2,6,100\n"}}));
  scene.facing = facing;
  const End burst{Event::explode, 120, {110, 70, 18}};
  const RangeTable table{{{{16, 40}, burst},
                          {{17, 40}, End{}},
                          {.setting = {18, 40}, .end = burst, .self_damage = true}}};
  const UcsmFiles files = export_ucsm(Cannon(scene), table);
  CHECK(files.points == expected);
  CHECK(files.settings == "charge.count=16 shot.tick=40\n");
  CHECK(export_ucsm(Cannon(scene), table, true).points == expected + expected);
}

}  // namespace
}  // namespace tntaim::test
