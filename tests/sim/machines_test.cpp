// Every recorded machine of the game's code: each change of a block, and each entity, bit for bit.
#include <catch2/catch_test_macros.hpp>

#include "support/recorded_cases.hpp"
#include "support/same_prediction.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

using nlohmann::json;

std::string difference(const json& recorded, const Prediction& ours) {
  const json& changes = recorded.at("changes");
  for (std::size_t i = 0; i < std::min(changes.size(), ours.changes->size()); ++i) {
    const auto& [tick, cell, block] = (*ours.changes)[i];
    if (const json own{tick, cell.x, cell.y, cell.z, block->state}; own != changes[i]) {
      return "the game has " + changes[i].dump() + ", we have " + own.dump();
    }
  }
  const json& entities = recorded.at("entities");
  if (changes.size() != ours.changes->size() || entities.size() != ours.entities.size()) {
    return "the numbers of changes or entities differ";
  }
  for (std::size_t i = 0; i < entities.size(); ++i) {
    if (const std::string found = path_difference(entities[i], ours.entities[i]); !found.empty()) {
      return "entity " + std::to_string(i) + ": " + found;
    }
  }
  return "";
}

}  // namespace

TEST_CASE("Every recorded machine is equal, with and without shortcuts") {
  const std::vector<json> cases = recorded_cases("machines-26.2");
  CHECK(cases.size() == 314);
  for (const json& recorded : cases) {
    CAPTURE(recorded["name"].get<std::string>());
    const Scene scene = read_scene(recorded["scene"].dump());
    CHECK((read_scene(write_scene(scene)) == scene));
    const Cannon cannon(scene);
    PredictOptions options{.ticks = recorded["ticks"], .paths = Paths::all, .changes = true};
    const Prediction ours = predict(cannon, {}, options);
    const std::string found = difference(recorded, ours);
    CAPTURE(found);
    CHECK(found.empty());
    options.exhaustive = true;
    check_same(predict(cannon, {}, options), ours);
  }
}

}  // namespace tntaim::test
