#include "machinery/parts.hpp"

#include <catch2/catch_test_macros.hpp>

#include "machinery/hash_order.hpp"
#include "support/printing.hpp"
#include "support/recorded_cases.hpp"
#include "world/block_table.hpp"

namespace tntaim::test {
namespace {

using machinery::Part;
using machinery::Parts;
using nlohmann::json;

json fact_of(const json& fact, const block_table::State& state) {
  if (!fact.is_object()) {
    return fact;
  }
  std::string key;
  for (const json& property : fact["by"]) {
    key += (key.empty() ? "" : ",") + std::string(state.value_of(property.get<std::string>()));
  }
  return fact["values"].at(key);
}

json facts_of(const Parts& parts, const Part& part) {
  std::string faces;
  for (const Direction side : machinery::order::plain) {
    if (machinery::holds(part.faces.full, side)) {
      faces += std::string_view("DUNSWE")[static_cast<std::size_t>(side)];
    }
  }
  constexpr std::array classes{"normal", "fragile", "fixed", "push-only"};
  const StateId note_block =
      parts.with(parts.named("note_block"), Property::instrument, parts.instrument(part)).id;
  const auto tuned = block_table::parse_state(States::of(BlockSet::modern).text(note_block));
  return {{"conductor", bool{part.conductor}},
          {"source", bool{part.source}},
          {"piston", classes.at(static_cast<std::size_t>(part.piston))},
          {"full_faces", faces},
          {"rim", part.faces.rim != 0},
          {"centre", part.faces.centre != 0},
          {"solid", bool{part.solid}},
          {"replaceable", bool{part.replaceable}},
          {"washable", bool{part.washable}},
          {"waterloggable", bool{part.waterloggable}},
          {"has_level", parts.has_tag(part, machinery::tag::has_level)},
          {"instrument", std::string(tuned.value_of("instrument"))}};
}

}  // namespace

// This fails when the block table has changed and scripts/block-facts has not been run since.
TEST_CASE("Every state has the facts that were measured in the game's code") {
  const json measured = json::parse(recorded_text("blocks-26.2.json"));
  const States& states = States::of(BlockSet::modern);
  const Parts& parts = Parts::of(BlockSet::modern);
  std::string wrong;
  for (std::uint32_t id = 1; id < states.size() && wrong.empty(); ++id) {
    const auto state = block_table::parse_state(states.text(StateId{id}));
    const json& given = measured["blocks"].at(state.name);
    const json ours = facts_of(parts, parts[StateId{id}]);
    for (const auto& [name, usual] : measured["absent_means"].items()) {
      if (ours.at(name) != (given.contains(name) ? fact_of(given[name], state) : usual)) {
        wrong = state.text() + ": " + name;
      }
    }
  }
  CAPTURE(wrong);
  CHECK(wrong.empty());
  CHECK(states.size() == 32'366 + 1);
}

TEST_CASE("The order of dust's seven cells depends on where it lies") {
  const auto order_at = [](Cell cell) {
    std::vector<Cell> cells{cell};
    for (const Direction side : machinery::order::plain) {
      cells.push_back(cell + side);
    }
    const std::vector<Cell> added = cells;
    machinery::sort_by_hash(cells);
    std::string letters;
    for (const Cell each : cells) {
      letters += "oDUNSWE"[std::ranges::find(added, each) - added.begin()];
    }
    return letters;
  };
  CHECK(order_at({0, 64, 0}) == "oDSEUNW");
  CHECK(order_at({5, 64, 0}) == "UNWoDSE");
  CHECK(order_at({-300, 64, -700}) == "UNWDSEo");
}

}  // namespace tntaim::test
