#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cfenv>
#include <limits>
#include <random>

#include "bridge/requests.hpp"
#include "support/diagnostics.hpp"

namespace tntaim::test {
namespace {

using namespace service;

constexpr std::size_t any_room = std::numeric_limits<std::size_t>::max();

std::vector<Chunk> missing_in(const Answer& answer) {
  const JsonDocument document(answer.json);
  std::vector<Chunk> chunks;
  if (const std::optional<JsonView> list = document.root().find("missing")) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      chunks.push_back({list->item(i).item(0).whole(), list->item(i).item(1).whole()});
    }
  }
  return chunks;
}

std::vector<std::int64_t> sample_words(double x) {
  const auto bits = [](double value) { return std::bit_cast<std::int64_t>(value); };
  return {7, 0, 42, 0, bits(x), bits(70), bits(3), bits(0.5), bits(0), bits(0), 9, bits(4), 1, 0};
}

}  // namespace

TEST_CASE("a run asks for its columns, nearest first, and then ends as it does offline") {
  Terrain terrain(decode_world(world_json));
  const std::vector<Chunk> first = missing_in(answer(request("predict"), terrain.site()));
  REQUIRE(first.size() > 2);
  CHECK(first.front() == Chunk{0, 0});

  Answer last;
  for (int round = 0; round < 4; ++round) {
    last = answer(request("predict"), terrain.site());
    for (const Chunk chunk : missing_in(last)) {
      REQUIRE(terrain.put(ground(chunk), any_room));
    }
  }
  REQUIRE(kind_of(last) == "result");
  CHECK(last.dots == answer(request("predict"), std::make_shared<Site>()).dots);
}

TEST_CASE("in the last round the rest is unloaded, and the arc says from where") {
  Terrain terrain(decode_world(world_json));
  for (const Chunk chunk : {Chunk{-1, -1}, Chunk{-1, 0}, Chunk{0, -1}, Chunk{0, 0}}) {
    terrain.put(ground(chunk), any_room);
  }
  const JsonDocument result(
      answer(request("predict", R"("last_round": true,)"), terrain.site()).json);
  const JsonView arc = result.root().at("result").at("arcs").item(0);
  CHECK(arc.at("unchecked_from").whole() > 80);
  CHECK(arc.at("checked_dots").whole() > 0);
  CHECK(arc.at("checked_dots").whole() < arc.at("dots").item(1).whole());
}

TEST_CASE("a site changes only with its columns, and a job's own never does") {
  Terrain terrain(decode_world(world_json));
  terrain.put(ground({0, 0}), any_room);
  const std::shared_ptr<const Site> before = terrain.site();
  terrain.put(ground({0, 0}), any_room);
  CHECK(terrain.site() == before);
  terrain.put(ground({0, 0}, 80), any_room);
  CHECK_FALSE(terrain.site()->terrain().at({1, 70, 1}).air);
  CHECK(before->terrain().at({1, 70, 1}).air);
}

TEST_CASE("columns without room are not stored") {
  Terrain terrain(decode_world(world_json));
  CHECK_FALSE(terrain.put(ground({0, 0}), 0));
  CHECK(terrain.site()->terrain().column({0, 0}) == nullptr);
  CHECK(terrain.put(ground({0, 0}), any_room));
}

TEST_CASE("a site builds a cannon once, and remembers only so many") {
  const Site site;
  const std::string text = request("describe").payload;
  const Cannon first = site.cannon(text);
  CHECK(&site.cannon(text).data() == &first.data());
  for (std::size_t spaces = 1; spaces <= 64; ++spaces) {
    CHECK(site.cannon(text + std::string(spaces, ' ')).dials().size() == 2);
  }
  CHECK(&site.cannon(text).data() != &first.data());
}

TEST_CASE("the host's game, server and settings replace the scene's") {
  const Site site(decode_world(R"({"name": "nether", "game": "26.3", "server": "paper", "min_y": 0,
      "max_y": 256, "settings": {"max_tnt_per_tick": 7}})"),
                  World::unknown());
  Scene scene = example_scene("shaft");
  const Cannon cannon = site.cannon(scene);
  CHECK(cannon.rules().drag == double{0.98F});
  CHECK(cannon.rules().tnt_ticks_allowed == 7);
  CHECK_FALSE(cannon.scene().ground);
  scene.learned = Learned{"overworld"};
  CHECK(refusal([&] { return site.cannon(scene); }).code == "other_world");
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
  const Terrain terrain(decode_world(world_json));
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    Request damaged = request(round % 2 == 0 ? "live" : "set");
    damaged.samples = sample_words(1.5);
    damaged.samples[random() % damaged.samples.size()] ^= std::int64_t{1} << (random() % 63);
    std::string& text = round % 3 == 0 ? damaged.json : damaged.payload;
    text[random() % text.size()] = static_cast<char>(random());
    const Answer result = answer(damaged, terrain.site());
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
  const Answer result = answer(trace, std::make_shared<Site>(decode_world(world_json), World()));
  CHECK(result.json.find("The CSV holds only 375 of the 400 flights.") != std::string::npos);
}

TEST_CASE("a changed rounding mode is noticed") {
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    const Request predict = request("predict");
    std::fesetround(mode);
    const Answer result = answer(predict, std::make_shared<Site>());
    std::fesetround(FE_TONEAREST);
    CHECK(result.json.find("floating_point_mode") != std::string::npos);
  }
}

}  // namespace tntaim::test
