#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cfenv>
#include <limits>
#include <nlohmann/json.hpp>
#include <random>

#include "bridge/requests.hpp"
#include "io/report/results_json.hpp"
#include "support/diagnostics.hpp"

namespace tntaim::test {
namespace {

using namespace bridge;

constexpr std::size_t any_room = std::numeric_limits<std::size_t>::max();

/// Gives the job ground until it has its answer. Only columns below `last_x` find room.
Answer served(Job& job, CopiedTerrain& terrain, int last_x = 1 << 20) {
  Answer last = job.run();
  for (; last.waits; last = job.run()) {
    for (const Chunk chunk : missing_in(last)) {
      terrain.put(ground(chunk), chunk.x <= last_x ? any_room : 0);
    }
    job.take_columns();
  }
  return last;
}

Request aim_at(int x, std::string_view keys = {}) {
  return request("solve", std::string(keys) + R"("target": {"any_height": false, "point": [)" +
                              std::to_string(x) + ", 64, 0.5]},");
}

Json result_of(const Answer& answer) { return parse_json(answer.json).at("result"); }

std::vector<std::int64_t> sample_words(double x) {
  const auto bits = [](double value) { return std::bit_cast<std::int64_t>(value); };
  return {7, 0, 42, 0, bits(x), bits(70), bits(3), bits(0.5), bits(0), bits(0), 9, bits(4), 1, 0};
}

}  // namespace

TEST_CASE("a job asks for its columns, nearest first, and then ends as it does offline") {
  const auto terrain = new_terrain();
  const std::vector<Chunk> first = missing_in(answer(request("predict"), terrain));
  REQUIRE(first.size() > 2);
  CHECK(first.front() == Chunk{0, 0});

  Job job(request("predict"), terrain, std::make_shared<Caches>());
  const Answer last = served(job, *terrain);
  REQUIRE(kind_of(last) == "result");
  CHECK(last.dots == answer(request("predict")).dots);
}

TEST_CASE("a first aim asks for the corridor to its target, parses once and solves once") {
  for (const int x : {30, 90, 180, 900}) {
    CAPTURE(x);
    const auto terrain = new_terrain();
    const std::vector<Chunk> corridor = missing_in(answer(aim_at(x), terrain));
    for (int along = 0; along <= std::min(x, 250); along += 16) {
      CHECK(std::ranges::count(corridor, Chunk{along / 16, 0}) == 1);
    }
    CHECK(corridor.size() <= 2 * 18);

    const auto caches = std::make_shared<Caches>();
    Job job(aim_at(x), terrain, caches);
    CHECK(result_of(served(job, *terrain)).at("solutions") ==
          result_of(answer(aim_at(x))).at("solutions"));
    CHECK(caches->parsed == 1);
    CHECK(caches->solved == 1);
  }
}

TEST_CASE("an answer has the command line's keys and values") {
  const Cannon cannon(example_scene("shaft"));
  const SolveOptions options{.target = {{90, 64, 0.5}}, .robust = true, .shots = 20};
  const Json printed = json_of(SolveReport{cannon, options, solve(cannon, options)});
  const Json given = result_of(answer(aim_at(90)));
  for (const auto& [key, value] : printed.items()) {
    CHECK(given.at(key) == value);
  }
}

TEST_CASE("an aim can stand its cannon first, and moves it only if it must") {
  const Json moved = result_of(answer(aim_at(-90, R"("feet": [0.5, 64, 0.5],)"))).at("moved");
  CHECK(moved.at("facing") == "west");

  Request again = aim_at(-60, R"("feet": [0.7, 64, 0.2],)");
  again.payload = moved.at("scene");
  again.cannon = moved.at("handle");
  CHECK_FALSE(result_of(answer(again)).contains("moved"));
}

TEST_CASE("without room for more, the rest is unloaded, and the arc says from where") {
  const auto terrain = new_terrain();
  Job job(request("predict"), terrain, std::make_shared<Caches>());
  const Json arc = result_of(served(job, *terrain, 0)).at("entities").at(0);
  CHECK(arc.at("unchecked_from") > 80);
  CHECK(arc.at("checked_dots") > 0);
  CHECK(arc.at("checked_dots") < arc.at("dots").at(1));
}

TEST_CASE("the columns of other jobs are dropped to make room") {
  const auto terrain = new_terrain();
  terrain->put(ground({99, 99}), any_room);
  Job job(request("predict"), terrain, std::make_shared<Caches>());
  REQUIRE(job.run().waits);
  job.take_columns();
  CHECK(terrain->bytes() == 0);
  CHECK(served(job, *terrain).dots == answer(request("predict")).dots);
}

TEST_CASE("a snapshot changes only with its columns, and a job's own never does") {
  const auto terrain = new_terrain();
  terrain->put(ground({0, 0}), any_room);
  const std::shared_ptr<const TerrainSnapshot> before = terrain->snapshot();
  terrain->put(ground({0, 0}), any_room);
  CHECK(terrain->snapshot() == before);
  terrain->put(ground({0, 0}, 80), any_room);
  CHECK_FALSE(terrain->snapshot()->world().at({1, 70, 1}).air);
  CHECK(before->world().at({1, 70, 1}).air);
}

TEST_CASE("a column without room is not stored, and its older copy goes") {
  const auto terrain = new_terrain();
  CHECK(terrain->put(ground({0, 0}), any_room));
  CHECK_FALSE(terrain->put(ground({0, 0}, 96), 0));
  CHECK(terrain->snapshot()->world().column({0, 0}) == nullptr);
  CHECK(terrain->stalest(1).empty());
  CHECK(terrain->put(ground({0, 0}), any_room));
  CHECK(terrain->snapshot()->world().column({0, 0}) != nullptr);
}

TEST_CASE("a snapshot stands a cannon once, and keeps only so many") {
  const auto snapshot = new_terrain()->snapshot();
  const Scene scene = example_scene("shaft");
  const Cannon first = snapshot->cannon(1, scene);
  CHECK(&snapshot->cannon(1, scene).data() == &first.data());
  for (Handle other = 2; other <= 65; ++other) {
    CHECK(snapshot->cannon(other, scene).dials().size() == 2);
  }
  CHECK(&snapshot->cannon(1, scene).data() != &first.data());
}

TEST_CASE("typed dials may have gaps in their names, in either width") {
  Scene scene = example_scene("shaft");
  scene.groups.at(0).name = "火薬１";
  scene.groups.at(1).name = "the shot=1";
  scene.modes = {{"flat"}, {"flat and far"}};
  const auto set = [&](std::string_view typed) {
    Request turn = request("set", R"("typed": )" + json_string(typed) + ",");
    turn.payload = write_scene(scene);
    return answer(turn);
  };
  const Json wanted = {{"火薬１.count", 16}, {"the shot=1.tick", 42}, {"mode", "flat and far"}};
  CHECK(result_of(set("火薬１.count 16 mode flat and far the shot=1.tick 42")).at("settings") ==
        wanted);
  CHECK(result_of(set("火薬1.COUNT＝１６　The Shot=1.tick = 21rt mode=Flat and far"))
            .at("settings") == wanted);
  CHECK(set("火薬１.count").json.find("dial_needs_value") != std::string::npos);
  CHECK(set("powder.count 3").json.find("unknown_dial") != std::string::npos);
}

TEST_CASE("the host's game, server and settings replace the scene's") {
  const TerrainSnapshot snapshot(
      decode_world(R"({"name": "nether", "game": "26.3", "server": "paper", "min_y": 0,
      "max_y": 256, "settings": {"max_tnt_per_tick": 7}})"),
      World::unknown());
  Scene scene = example_scene("shaft");
  const Cannon cannon = snapshot.cannon(scene);
  CHECK(cannon.rules().drag == double{0.98F});
  CHECK(cannon.rules().tnt_ticks_allowed == 7);
  CHECK_FALSE(cannon.scene().ground);
  scene.learned = Learned{"overworld"};
  CHECK(refusal([&] { return snapshot.cannon(scene); }).code == "other_world");
}

TEST_CASE("a height nerf of 0 is a height on Paper, and only then is that said") {
  const auto is_height = [](std::string_view server, std::string_view nerf) {
    return decode_world(R"({"name": "w", "game": "26.2", "min_y": 0, "max_y": 256, "server": ")" +
                        std::string(server) + R"(", "settings": {"tnt_height_nerf": )" +
                        std::string(nerf) + "}}")
        .stage.physics.zero_nerf_is_height;
  };
  CHECK(is_height("paper", "0.0"));
  CHECK_FALSE(is_height("paper", "200"));
  CHECK_FALSE(is_height("paper", "null"));
  CHECK_FALSE(is_height("spigot", "0"));
}

TEST_CASE("bad arrays are refused") {
  const auto code = [](const std::vector<std::int32_t>& layout,
                       const std::vector<std::uint16_t>& cells) {
    return refusal([&] { decode_columns(blocks_json, layout, cells); }).code;
  };
  CHECK(code({0, 0, 0}, {}) == "bad_host_data");
  CHECK(code({0, 0, 3, 0, 0}, {}) == "bad_host_data");
  CHECK(code({0, 0, 0, 0, -1}, {}) == "bad_host_data");
  CHECK(code({0, 0, 0, 0, 1, 1, 2, 0}, {}) == "bad_host_data");
  CHECK(code({0, 0, 0, 0, 1, 1, 1, 4096}, {0}) == "bad_host_data");
  CHECK(code({0, 0, 0, 0, 0}, {0}) == "bad_host_data");
  CHECK_FALSE(code({0, 0, 0, 0, 1, 1, 1, 4096}, std::vector<std::uint16_t>(4096, 1)).empty());

  CHECK(decode_frames(sample_words(1.5)) ==
        std::vector{Frame{7, {}, {{42, EntityKind::tnt, {1.5, 70, 3}, {0.5, 0, 0}, 9, 4, true}}}});
  for (const double bad : {std::numeric_limits<double>::quiet_NaN(), 1e300}) {
    CHECK(argument(refusal([&] { decode_frames(sample_words(bad)); }), "what") == "position");
  }
}

TEST_CASE("a mod's block that is too large to model spoils only the flights that touch it") {
  constexpr std::string_view blocks = R"([{"state": "air", "boxes": [], "resistance": 0},
      {"state": "mod:mast", "boxes": [{"lo": [0, 0, 0], "hi": [1, 2.5, 1]}], "resistance": 2}])";
  std::vector<std::uint16_t> cells(4096);
  cells[0] = 1;
  const std::vector<std::int32_t> layout{0, 0, 0, 4, 1, 2, 0, 1, 4096};
  const World world =
      World().with_columns({{{0, 0}, decode_columns(blocks, layout, cells).at(0).column}});
  const auto dropped_at = [&](double x) {
    const Scene scene{.groups = {{.name = "tnt", .positions = {{x, 70, 0.5}}}}};
    return predict(Cannon(scene, world), {}, {.ticks = 30}).warnings;
  };
  CHECK(dropped_at(0.5).at(0).code == "not_modelled");
  CHECK(dropped_at(8.5).empty());
}

TEST_CASE("a falling block keeps its name, unless the table lacks it") {
  const std::vector<std::string> names{"minecraft:red_concrete_powder", "mod:silt"};
  const auto block = [&](std::int64_t index) {
    std::vector<std::int64_t> words = sample_words(1.5);
    words.back() = index;
    return decode_frames(words, names).at(0).entities.at(0).block;
  };
  CHECK(block(0) == "sand");
  CHECK(block(1) == "red_concrete_powder");
  CHECK(block(2) == "sand");
  CHECK(refusal([&] { block(3); }).code == "bad_host_data");
}

TEST_CASE("damaged requests are never our fault") {
  std::mt19937 random(1);
  const auto terrain = new_terrain();
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    Request damaged = request(round % 2 == 0 ? "live" : "set");
    damaged.samples = sample_words(1.5);
    damaged.samples[random() % damaged.samples.size()] ^= std::int64_t{1} << (random() % 63);
    std::string& text = round % 3 == 0 ? damaged.json : damaged.payload;
    text[random() % text.size()] = static_cast<char>(random());
    const Answer result = answer(damaged, terrain);
    CAPTURE(round, result.json);
    REQUIRE(kind_of(result) != "fault");
    refused += kind_of(result) == "refused" ? 1 : 0;
  }
  CHECK(refused > 100);
}

TEST_CASE("the CSV of a huge trace is cut short, and says so") {
  Request trace = request("trace");
  for (std::int64_t tick = 0; tick < 80; ++tick) {
    for (std::int64_t id = 0; id < 400; ++id) {
      std::vector<std::int64_t> words = sample_words(1.5);
      words[0] = tick;
      words[2] = id;
      trace.samples.insert(trace.samples.end(), words.begin(), words.end());
    }
  }
  const auto terrain = new_terrain();
  Job job(trace, terrain, std::make_shared<Caches>());
  const Answer result = served(job, *terrain);
  CHECK(result.json.find("The CSV holds only 375 of the 400 flights.") != std::string::npos);
}

TEST_CASE("a changed rounding mode is noticed") {
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    const Request predict = request("predict");
    std::fesetround(mode);
    const Answer result = answer(predict);
    std::fesetround(FE_TONEAREST);
    CHECK(result.json.find("floating_point_mode") != std::string::npos);
  }
}

}  // namespace tntaim::test
