#include "world/states.hpp"

#include <catch2/catch_test_macros.hpp>

#include "world/direction.hpp"

namespace tntaim::test {

TEST_CASE("Every state's text gives its number back") {
  const States& states = States::of(BlockSet::modern);
  std::uint32_t id = 1;
  while (id < states.size() && state_id(states.text(StateId{id})) == StateId{id}) {
    ++id;
  }
  CHECK(id == states.size());
  CHECK(states.size() > 29'000);
}

TEST_CASE("Properties are read and changed by number") {
  const States& states = States::of(BlockSet::modern);
  const StateId repeater = find_block("repeater[delay=3,facing=west,powered=true]")->id;
  CHECK(states.get(repeater, Property::delay) == 3);
  CHECK(states.get(repeater, Property::facing) == static_cast<int>(Direction::west));
  CHECK(states.get(repeater, Property::powered) == 1);
  CHECK(states.get(repeater, Property::locked) == 0);
  const StateId changed =
      states.with(states.with(repeater, Property::delay, 1), Property::locked, 1);
  CHECK(states.block(changed)->state == "repeater[delay=1,facing=west,locked=true,powered=true]");
  CHECK(states.kind(changed) == states.kind(repeater));
  CHECK(states.with(repeater, Property::delay, 5) == repeater);
  CHECK(states.with(repeater, Property::lit, 1) == repeater);
  CHECK_FALSE(states.has(repeater, Property::lit));
  CHECK(states.get(find_block("comparator[mode=subtract]")->id, Property::mode) == 1);
  CHECK(states.named("piston") == find_block("piston")->id);
  CHECK(states.kind(states.named("piston")) != states.kind(states.named("sticky_piston")));
}

TEST_CASE("A server's block has the table's number, and a mod's has none") {
  CHECK(hosted_block("minecraft:lever[powered=true]", {}, 1)->id ==
        find_block("lever[powered=true]")->id);
  for (const char* state : {"mod:lever", "lever[powered=maybe]", "stone[colour=red]"}) {
    CHECK(hosted_block(state, {}, 1)->id == StateId::unlisted);
  }
}

}  // namespace tntaim::test
