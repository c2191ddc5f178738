#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <random>

#include "base/files.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::test {
namespace {

/// Scenes that can be written, whether or not they make sense.
class SceneMaker {
 public:
  explicit SceneMaker(unsigned seed) : random_(seed) {}

  Scene scene() {
    return {.description = text(),
            .game = chance() ? GameVersion{1, whole(8, 21), whole(0, 9)}
                             : GameVersion{26, whole(1, 4), whole(0, 2)},
            .server = static_cast<Server>(whole(0, 2)),
            .physics = chance() ? physics() : Physics{},
            .ground = maybe(number()),
            .height = maybe(WorldHeight{whole(-99, 0), whole(1, 999)}),
            .blocks =
                several([&] { return BlockFill{range(), chance() ? "stone" : "water[level=1]"}; }),
            .body = maybe(range()),
            .origin = maybe(range().from),
            .facing = maybe(static_cast<Facing>(whole(0, 3))),
            .groups = several([&] { return group(); }),
            .modes = several([&] { return mode(); }),
            .learned = maybe(learned())};
  }

  int whole(int min, int max) {
    return min + static_cast<int>(random_() % static_cast<unsigned>(max - min + 1));
  }

 private:
  bool chance() { return whole(0, 1) == 1; }

  template <typename Value>
  std::optional<Value> maybe(Value value) {
    return chance() ? std::optional(value) : std::nullopt;
  }

  template <typename Make>
  auto several(const Make& make) -> std::vector<decltype(make())> {
    std::vector<decltype(make())> items;
    for (int left = whole(0, 4); left > 0; --left) {
      items.push_back(make());
    }
    return items;
  }

  /// Whole, or of 53 random bits at any scale down to the subnormal.
  double number() {
    const auto bits = static_cast<double>(random_() >> 11U);
    const double size =
        chance() ? whole(0, 99) : std::ldexp(bits, chance() ? whole(-60, -29) : whole(-1100, -60));
    return chance() ? size : -size;
  }

  float power() { return std::bit_cast<float>(whole(0, std::bit_cast<int>(limits::blast_power))); }

  std::string text() {
    const std::vector<std::string> pieces{"a", "B",  " ",  "\"", "\\",   "/*", "//",   ",]",
                                          "#", "\n", "\r", ".",  "大砲", "💥", "\x01", "\u00A0"};
    std::string made;
    for (int left = whole(0, 5); left > 0; --left) {
      made += pieces[random_() % pieces.size()];
    }
    return made;
  }

  std::string name() { return text() + std::to_string(names_++); }

  std::vector<Vec3> points() {
    return several([&] { return Vec3{number(), number(), number()}; });
  }

  CellRange range() {
    const Cell from{whole(-999, 999), whole(-64, 300), whole(-999, 999)};
    return {from, {from.x + whole(0, 1), from.y + whole(0, 1), from.z + whole(0, 1)}};
  }

  Amount amount() {
    if (chance()) {
      return {.value = whole(0, 2), .follows = chance() ? name() : ""};
    }
    return {.dial = DialRange{whole(0, 9), whole(9, 99), whole(1, 2), maybe(whole(0, 9)),
                              several([&] { return whole(1, 99); })}};
  }

  Group group() {
    return {name(),
            static_cast<EntityKind>(whole(0, 2)),
            chance(),
            points(),
            points(),
            amount(),
            amount(),
            whole(79, 81),
            power(),
            chance(),
            maybe(whole(0, 9)),
            chance() ? "sand" : "gravel"};
  }

  Mode mode() {
    return {name(), text(), several([&] {
              return GroupChange{name(),         maybe(points()),    maybe(points()),
                                 whole(0, 9),    maybe(whole(0, 9)), maybe(whole(0, 9)),
                                 maybe(power()), maybe(whole(0, 9))};
            })};
  }

  Physics physics() {
    return {maybe(whole(-1, 999)),
            maybe(number()),
            maybe(number()),
            chance(),
            chance(),
            chance(),
            chance(),
            chance(),
            chance(),
            maybe(ChunkRange{{whole(-9, 0), whole(-9, 0)}, {whole(0, 9), whole(0, 9)}}),
            number(),
            number(),
            number(),
            number(),
            number(),
            maybe(number())};
  }

  Learned learned() {
    return {text(), several([&] { return ObservedDial{name(), whole(0, 9), whole(9, 99)}; }),
            std::abs(number()), chance(), whole(1, 9)};
  }

  std::mt19937_64 random_;
  int names_ = 0;
};

}  // namespace

TEST_CASE("a written scene reads back equal, and is written the same again") {
  for (unsigned seed = 0; seed < 500; ++seed) {
    const Scene scene = SceneMaker(seed).scene();
    const std::string text = write_scene(scene);
    CAPTURE(seed, text);
    const Scene again = read_scene(text);
    REQUIRE(again == scene);
    REQUIRE(write_scene(again) == text);
  }
}

TEST_CASE("the sign of zero and the one awkward float survive a save") {
  // Read as a double and then narrowed, this float's shortest text gives its neighbour.
  constexpr float awkward = 7.038531e-26F;
  const Scene scene{.groups = {{.name = "a", .velocities = {{-0.0, 0, 0}}, .power = awkward}}};
  const Group group = read_scene(write_scene(scene)).groups.at(0);
  CHECK(std::signbit(group.velocities.at(0).x));
  CHECK(group.power == awkward);
}

TEST_CASE("a damaged scene is refused as bad input, or read as one that can be saved") {
  const std::string whole_file = read_file("tests/io/every_key.json", limits::scene_bytes);
  const std::string_view letters = "{}[],:\"\\/*-.e0199 \n\xFF";
  SceneMaker random(1);
  int refused = 0;
  constexpr int trials = 1500;
  for (int trial = 0; trial < trials; ++trial) {
    std::string text = whole_file;
    const auto below = [&](std::size_t size) {
      return static_cast<std::size_t>(random.whole(0, static_cast<int>(size) - 1));
    };
    const std::size_t at = below(text.size());
    const std::size_t cut = below(3);
    text.replace(at, cut, 1, letters[below(letters.size())]);
    CAPTURE(text);
    std::optional<Scene> scene;
    try {
      scene = read_scene(text);
    } catch (const InputError&) {
      ++refused;
    }
    if (scene) {
      REQUIRE(read_scene(write_scene(*scene)) == *scene);
    }
  }
  CHECK(refused > trials / 2);
  CHECK(refused < trials);
}

}  // namespace tntaim::test
