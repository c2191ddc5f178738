// Every recorded shot of the game's code, bit for bit.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <map>
#include <set>

#include "support/diagnostics.hpp"
#include "support/recorded_cases.hpp"
#include "support/same_prediction.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

using nlohmann::json;

/// The cases that differ, with the warning that says why. In the first, the game's water drains.
/// In the second a fence joins landed sand, as in the game; that recording's blocks got no updates.
const std::map<std::string, std::string> known_to_differ{
    {"26.2 shrunk-sand-dams-stream", "dammed_stream"}, {"1.21 exposure-67", "block_reacts"}};

std::string damage_difference(const json& cells, const Prediction& ours) {
  std::set<Cell> broken;
  for (const json& cell : cells) {
    broken.insert({cell[0], cell[1], cell[2]});
  }
  for (const BrokenBlock& block : ours.broken) {
    if (broken.erase(block.cell) == 0 && block.certain) {
      return "a certain block stood";
    }
  }
  return broken.empty() ? "" : "a block broke unforeseen";
}

std::string difference(const json& recorded, const Prediction& ours) {
  std::map<std::pair<std::string, int>, const Track*> tracks;
  for (const Track& track : ours.entities) {
    tracks[{track.group, track.index}] = &track;
  }
  for (const json& entity : recorded.at("entities")) {
    const Track& track = *tracks.at({entity["group"], entity["index"]});
    if (const std::string found = path_difference(entity, track); !found.empty()) {
      return track.group + ": " + found;
    }
  }
  for (const char* key : {"broken", "broken_weakest", "broken_strongest"}) {
    if (recorded.contains(key)) {
      if (const std::string found = damage_difference(recorded[key], ours); !found.empty()) {
        return key + (": " + found);
      }
    }
  }
  return "";
}

}  // namespace

TEST_CASE("Every recorded shot is equal, with and without shortcuts") {
  const auto [version, count] = GENERATE(table<std::string, std::size_t>({{"1.8.9", 661},
                                                                          {"1.12.2", 685},
                                                                          {"1.16.5", 609},
                                                                          {"1.21", 576},
                                                                          {"1.21.3", 606},
                                                                          {"1.21.10", 642},
                                                                          {"26.2", 664}}));
  const std::vector<json> cases = recorded_cases("shots-" + version);
  CHECK(cases.size() == count);
  for (const json& recorded : cases) {
    const std::string name = version + ' ' + recorded["name"].get<std::string>();
    CAPTURE(name);
    const Cannon cannon(read_scene(recorded["scene"].dump()));
    PredictOptions options{
        .ticks = recorded["ticks"], .intact = recorded["intact"], .paths = Paths::all};
    const Prediction ours = predict(cannon, {}, options);
    if (const auto known = known_to_differ.find(name); known != known_to_differ.end()) {
      CHECK(has_code(ours.warnings, known->second));
    } else {
      CHECK(difference(recorded, ours) == "");  // NOLINT(readability-container-size-empty): shown.
    }
    options.exhaustive = true;
    check_same(ours, predict(cannon, {}, options));
  }
}

}  // namespace tntaim::test
