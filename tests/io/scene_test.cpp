#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "base/files.hpp"
#include "io/scene/json.hpp"
#include "io/scene/scene_keys.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::test {
namespace {

Scene scene_with(const std::string& members) {
  return read_scene(R"({"format": 1, "game": "1.21.11", )" + members + "}");
}

std::string file_text(const std::string& name) { return read_file(name, limits::scene_bytes); }

std::set<std::string> keys_of(const JsonView& schema) {
  std::set<std::string> keys;
  for (const auto& [key, value] : schema.at("properties").members()) {
    keys.insert(key);
  }
  return keys;
}

std::set<std::string> as_set(std::span<const std::string_view> keys) {
  return {keys.begin(), keys.end()};
}

}  // namespace

TEST_CASE("each key of a scene reaches its field") {
  const Scene scene = read_scene_file("tests/io/every_key.json");
  CHECK(scene.description == "Uses every key once.");
  CHECK(scene.game == GameVersion{1, 8, 8});
  CHECK(scene.server == Server::paper);
  CHECK(scene.physics == Physics{500, 250.5, 240, true, true, true, true, true, true,
                                 ChunkRange{{-3, -4}, {5, 6}}, 0.5, 1.01, 2, 0.7, 0.1, 9, true});
  CHECK(scene.ground == 63.5);
  CHECK(scene.height == WorldHeight{0, 128});
  CHECK(scene.origin == Cell{1, 64, -2});
  CHECK(scene.facing == Facing::south);
  CHECK(scene.body == CellRange{{0, 63, -3}, {2, 66, 3}});
  CHECK(scene.blocks == std::vector<BlockFill>{{{{1, 64, 2}, {1, 64, 2}}, "stone_slab[type=top]"},
                                               {{{-4, 64, 9}, {4, 70, 9}}, "obsidian"}});
  REQUIRE(scene.groups.size() == 4);
  CHECK(scene.groups[3].push == Vec3{0.5, 0, -0.25});
  CHECK(scene.groups[0] == Group{.name = "power",
                                 .positions = {{1.5, 64, -1.5}},
                                 .count = {.dial = DialRange{1, 7, 1, 3, {1, 2, 4}}},
                                 .tick = {.dial = DialRange{0, 8, 2}},
                                 .fuse = 20,
                                 .power = 3.3F,
                                 .pinned = true});
  CHECK(scene.groups[1] == Group{.name = "sand",
                                 .entity = EntityKind::sand,
                                 .payload = true,
                                 .positions = {{1.5, 64, 0.5}, {1.5, 65, 0.5}},
                                 .velocities = {{0, 0.1, 0}},
                                 .count = {.value = 1, .follows = "power"},
                                 .tick = {.value = 4, .follows = "power"},
                                 .release = 19,
                                 .block = "gravel",
                                 .freeze = 1});
  CHECK(scene.groups[2] ==
        Group{.name = "hammer", .positions = {{1.5, 66, 0.5}}, .count = {2}, .tick = {6}});
  const GroupChange change{
      "hammer", std::vector<Vec3>{{1.5, 67, 0.5}}, std::vector<Vec3>{{0, 0.5, 0}}, 3, 7, 40, 1.5F,
      9};
  CHECK(scene.modes ==
        std::vector<Mode>{{"low", "01", {{.group = "bank", .push = Vec3{0.5, 0, 0.25}}}},
                          {"high", "", {change}}});
  CHECK(scene.learned ==
        Learned{"world_nether", {{"power.tick", 2, 4}, {"power.count", 3, 3}}, 0.25, true, 2});
}

TEST_CASE("the schema lists the keys that the reader takes") {
  const JsonDocument schema(file_text("schema/scene.schema.json"));
  const JsonView parts = schema.root().at("definitions");
  CHECK(keys_of(schema.root()) == as_set(scene_keys::scene));
  CHECK(keys_of(parts.at("range")) == as_set(scene_keys::range));
  CHECK(keys_of(parts.at("fill")) == as_set(scene_keys::fill));
  CHECK(keys_of(parts.at("item")) == as_set(scene_keys::item));
  CHECK(keys_of(parts.at("input")) == as_set(scene_keys::input));
  CHECK(keys_of(parts.at("machine_dial")) == as_set(scene_keys::machine_dial));
  CHECK(keys_of(parts.at("group")) == as_set(scene_keys::group));
  CHECK(keys_of(parts.at("dial")) == as_set(scene_keys::dial));
  CHECK(keys_of(parts.at("linked_count")) == as_set(scene_keys::linked_count));
  CHECK(keys_of(parts.at("linked_tick")) == as_set(scene_keys::linked_tick));
  CHECK(keys_of(parts.at("learned")) == as_set(scene_keys::learned));
  std::set<std::string> physics;
  for (const scene_keys::PhysicsKey& key : scene_keys::physics) {
    physics.emplace(key.name);
  }
  CHECK(keys_of(parts.at("physics")) == physics);
}

TEST_CASE("the bundled examples are the files of examples/") {
  std::set<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator("examples")) {
    if (entry.path().extension() == ".json") {
      files.insert(entry.path().stem().string());
    }
  }
  std::set<std::string> bundled;
  for (const Example& example : examples()) {
    bundled.emplace(example.name);
    CHECK_FALSE(example_scene(example.name).description.empty());
    CHECK(example.text == file_text("examples/" + std::string(example.name) + ".json"));
    CHECK(read_scene(write_scene(example_scene(example.name))) == read_scene(example.text));
  }
  CHECK(bundled == files);
  CHECK(argument(refusal([] { example_scene("shatf"); }), "nearest") == "shaft");
}

TEST_CASE("modes keep the order of the file") {
  std::vector<std::string> names;
  for (const Mode& mode : example_scene("two-bank").modes) {
    names.push_back(mode.name);
  }
  CHECK(names == std::vector<std::string>{"south", "north", "east", "west"});
}

TEST_CASE("loose spellings give the same scene as plain ones") {
  const auto [loose, plain] = GENERATE(table<std::string, std::string>({
      {R"("Server": "PAPER", "FACING": "North")", R"("server": "paper", "facing": "north")"},
      {R"("ground": "64", "origin": "XYZ: 1 / 64 / -2")", R"("ground": 64, "origin": [1, 64, -2])"},
      {R"("origin": {"x": 1, "Y": 64.0, "z": -2})", R"("origin": [1, 64, -2])"},
      {R"("blocks": [{"from": [0, 0, 0], "to": [0, 0, 0], "block": "ｓｔｏｎｅ"}])",
       R"("blocks": [{"at": [0, 0, 0], "block": "stone"}])"},
      {R"("ground": null, "$schema": "x")", R"("groups": [])"},
      {R"("body": {"from": [3, 0, 5], "to": [1, 2, 4]})",
       R"("body": {"from": [1, 0, 4], "to": [3, 2, 5]})"},
      {R"("groups": [{"name": "a", "entity": "minecraft:ender_pearl", "payload": "TRUE"}])",
       R"("groups": [{"name": "a", "entity": "pearl", "payload": true}])"},
      {R"("groups": [{"name": "a", "position": ["1 2 3", "4,5,6"], "velocity": ["1", 2, 3]}])",
       R"("groups": [{"name": "a", "position": [[1, 2, 3], [4, 5, 6]], "velocity": [1, 2, 3]}])"},
      {R"("physics": {"max-tnt-per-tick": 7, "fixes.tnt-entity-height-nerf": 300,
                      "falling-block-height-nerf": "disabled"})",
       R"("physics": {"max_tnt_per_tick": 7, "tnt_height_nerf": 300})"},
  }));
  CAPTURE(loose);
  CHECK(scene_with(loose) == scene_with(plain));
}

TEST_CASE("a bad scene is refused at its place, with a remedy") {
  const auto [members, code, where,
              hint] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {R"("gruops": [])", "unknown_key", "gruops", "\"groups\""},
      {R"("groups": [{"name": "a"}, {"name": "b", "postion": [0, 0, 0]}])", "unknown_key",
       "groups[1].postion", "\"position\""},
      {R"("groups": [{"name": "a", "count": {"mni": 1, "max": 2}}])", "unknown_key",
       "groups[0].count.mni", "\"min\""},
      {R"("groups": [{"name": "a", "tick": {"aftr": "b"}}])", "unknown_key", "groups[0].tick.aftr",
       "\"after\""},
      {R"("groups": [{"name": "a", "count": {"min": 1}}])", "missing_key", "groups[0].count",
       "\"max\""},
      {R"("groups": [{"name": "a", "count": 1.5}])", "not_whole", "groups[0].count", "1.5"},
      {R"("groups": [{"name": "a", "count": 1e30}])", "out_of_range", "groups[0].count", "Give"},
      {R"("groups": [{"name": "a", "entity": "perl"}])", "unknown_choice", "groups[0].entity",
       "\"pearl\"?"},
      {R"("groups": [{"name": "a", "position": [1, 2]}])", "wrong_kind", "groups[0].position",
       "three numbers"},
      {R"("groups": [{"name": "a", "position": [[0, 0, 0], [0, "NaN", 0]]}])", "not_a_number",
       "groups[0].position[1][1]", "finite"},
      {R"("groups": {"name": "a"})", "wrong_kind", "groups", "a list"},
      {R"("origin": [0, 0, 30000001])", "out_of_range", "origin[2]", "30000000"},
      {R"("origin": [0.5, 64, -0.5])", "not_a_cell", "origin", "0 64 -1"},
      {R"("blocks": [{"block": "stone"}])", "bad_fill", "blocks[0]", "\"at\""},
      {R"("physics": {"gravty": 2})", "unknown_key", "physics.gravty", "\"gravity\""},
      {R"("physics": {"max-tnt-per-tick": 1, "max_tnt_per_tick": 2})", "repeated_key", "physics",
       "twice"},
      {R"("ground": 1, "Ground": 2)", "repeated_key", "", "twice"},
      {R"("modes": {"m": {"a.positon": [0, 0, 0]}})", "unknown_key", "modes.m.a.positon",
       "\"position\""},
      {R"("modes": {"m": {"count": 1}})", "unknown_mode_key", "modes.m.count", "GROUP.FIELD"},
      {R"("modes": {"m": {"bits": 10}})", "wrong_kind", "modes.m.bits", "quotes"},
  }));
  const Diagnostic error = refusal([&, text = members] { scene_with(text); });
  CAPTURE(members, error);
  CHECK(error.code == code);
  CHECK(argument(error, "where") == where);
  CHECK(error.message.starts_with(where));
  CHECK(mentions(error, hint));
}

TEST_CASE("a file that is not one of our scenes is told apart") {
  const auto code_of = [](std::string_view text) {
    return refusal([&] { read_scene(text); }).code;
  };
  CHECK(code_of(R"({"format": 3, "game": "1.21", "new_key": 1})") == "newer_format");
  CHECK(code_of(R"({"Version": "2.7", "MaxTNT": 100})") == "not_a_scene");
  CHECK(code_of("[1]") == "not_a_scene");
  CHECK(code_of(R"({"format": 1, "groups": []})") == "missing_game");
  // As a number, 1.20 cannot be told from 1.2.
  CHECK(code_of(R"({"game": 1.20})") == "wrong_kind");
}

TEST_CASE("the size limit holds for reading and for writing") {
  std::string text = R"({"game": "1.21"})";
  text.resize(limits::scene_bytes + 1, ' ');
  CHECK(refusal([&] { read_scene(text); }).code == "file_too_large");
  CHECK(refusal([&] { write_scene({.description = text}); }).code == "file_too_large");
  text.pop_back();
  CHECK(read_scene(text).game == GameVersion{1, 21, 0});
}

}  // namespace tntaim::test
