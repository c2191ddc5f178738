// The config.json of Pearl-Calculator-rs: the push of one TNT, and each bank's diagonal for each of
// the four directions.
#include <algorithm>
#include <array>
#include <cmath>

#include "io/calculators/pearl_cannon.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::imports {
namespace {

Vec3 read_diagonal(const JsonView& pair) {
  if (!pair.is_list() || pair.size() != 2 || std::abs(pair.item(0).number()) != 1 ||
      std::abs(pair.item(1).number()) != 1) {
    pair.fail_kind("the signs of X and Z, as in [1, -1]");
  }
  return {pair.item(0).number(), 0, pair.item(1).number()};
}

void read_directions(const JsonView& config, const PearlShot& start, PearlCannon& cannon) {
  constexpr std::array<const char*, 4> bits{"00", "01", "10", "11"};
  const JsonView motion = config.at("motion_per_tnt");
  const double sideways = motion.at("x_z").number(0, 1);
  const Vec3 upward{0, motion.at("y").number(-1, 1), 0};
  const JsonView list = config.at("directions");
  if (list.size() != bits.size()) {
    list.fail_kind("a list of the four directions");
  }
  for (std::size_t index = 0; index < bits.size(); ++index) {
    const Vec3 red = read_diagonal(list.item(index).at("red"));
    const Vec3 blue = read_diagonal(list.item(index).at("blue"));
    const auto* const name = std::ranges::find_if(facing_names, [&](std::string_view facing) {
      return direction_of(parse_facing(facing)) * 2 == red + blue;
    });
    if (name == facing_names.end() ||
        std::ranges::count(cannon.shots, *name, &PearlShot::name) > 0) {
      list.item(index).fail("bad_direction",
                            "red and blue must push along the two diagonals beside one compass "
                            "point, and each point needs its own entry. Check their signs.");
    }
    cannon.shots.push_back({std::string(*name), bits.at(index), start.pearl, start.motion,
                            (red * sideways) + upward, (blue * sideways) + upward});
  }
}

/// The row of switches. Its `extra.caps` bound the sum of some of them, which a dial cannot say.
void read_switches(const JsonView& code, PearlCannon& cannon, Imported& imported) {
  enum class Slot : std::uint8_t { red, blue, direction, space };
  constexpr std::array<std::string_view, 4> slot_names{"red", "blue", "direction", "space"};
  const JsonView row = code.at("default");
  std::vector<std::string> labels;
  for (std::size_t index = 0; index < row.size(); ++index) {
    const std::size_t kind = row.item(index).at("type").parsed(
        [&](const std::string& word) { return parse_choice(word, slot_names); });
    const auto slot = static_cast<Slot>(kind);
    if (slot == Slot::space) {
      continue;
    }
    const int weight = row.item(index).at("count").whole(1, limits::pinned_count);
    labels.push_back(std::string(slot_names.at(kind)) + ' ' + std::to_string(weight));
    if (slot != Slot::direction) {
      (slot == Slot::red ? cannon.red : cannon.blue).switches.push_back(weight);
    }
  }
  const std::optional<JsonView> extra = code.find("extra");
  const std::optional<JsonView> caps = extra ? extra->find("caps") : std::nullopt;
  for (std::size_t index = 0; caps && index < std::min(caps->size(), labels.size()); ++index) {
    const JsonView places = caps->item(index).at("bits");
    std::vector<std::string> capped;
    for (std::size_t i = 0; i < std::min(places.size(), labels.size()); ++i) {
      const int place = places.item(i).whole(1, static_cast<int>(labels.size()));
      capped.push_back(labels.at(static_cast<std::size_t>(place - 1)));
    }
    imported.warnings.push_back(diagnostic(
        "switches_capped",
        "The switches {switches} give at most {cap} TNT together. Answers do not heed that: if "
        "theirs come to more, make the same count with other switches.",
        {{"switches", joined(capped)},
         {"cap", std::to_string(caps->item(index).at("cap").whole(0))}}));
  }
}

}  // namespace

bool is_measured_config(const JsonView& root) {
  const std::optional<JsonView> config = root.find("config");
  return config && config->is_object() && (config->find("motion_per_tnt") || config->find("pearl"));
}

void read_measured_config(const JsonView& root, const Destination& destination,
                          Imported& imported) {
  imported.format = ImportFormat::measured_pearl_config;
  if (const std::optional<JsonView> version = root.find("version");
      version && version->whole() != 1) {
    version->fail_kind("1, the only version of this file that we know");
  }
  const JsonView config = root.at("config");
  const JsonView pearl = config.at("pearl");
  PearlShot start{
      .name = "", .pearl = pearl.at("position").point(), .motion = pearl.at("motion").velocity()};
  if (const auto& at = destination.options.pearl_at) {
    start.pearl = {at->front(), start.pearl.y, at->back()};
  }
  if (const std::optional<JsonView> given = pearl.find("dimension")) {
    if (const int dimension = given->whole(-1, 1); dimension != 0) {
      imported.scene.height = imported.scene.height.value_or(WorldHeight{0, 256});
      imported.scene.physics.nether = dimension < 0;
    }
  }
  const JsonView most = config.at("max_tnt");
  PearlCannon cannon{.red = {most.at("red").whole(1, limits::pinned_count)},
                     .blue = {most.at("blue").whole(1, limits::pinned_count)},
                     .measured = true};
  read_directions(config, start, cannon);
  if (const std::optional<JsonView> code = config.find("code")) {
    read_switches(*code, cannon, imported);
  }
  set_pearl_cannon(cannon, imported);
}

}  // namespace tntaim::imports
