#include "observe/advice.hpp"

#include <catch2/catch_test_macros.hpp>

#include "observe/watch.hpp"
#include "support/printing.hpp"

namespace tntaim::test {
namespace {

using observed::AdviceCheck;

constexpr Target target{{120.5, 64, 0.5}};

/// Against the advice of 19 charges and a delay of 40.
AdviceCheck checked(const Scene& real, Vec3 builder = {0, 64, 3}) {
  return observed::check_advice(watched(real), builder, Cannon(example_scene("shaft")), {19, 40},
                                target);
}

}  // namespace

TEST_CASE("a shot as advised differs in nothing, whatever its kicks") {
  const AdviceCheck check = checked(shaft(19, 40));
  CHECK(check.counts.size() + check.ticks.size() + check.places.size() == 0);
  CHECK(check.miss.value().position == fired(shaft(19, 40)).back().end.position);
  CHECK(check.miss->ended);
}

TEST_CASE("a wrong count and delay are named, with the miss as a gunner sees it") {
  const AdviceCheck check = checked(shaft(8, 36));
  REQUIRE(check.counts.size() == 1);
  CHECK(check.counts[0].group == "charge");
  CHECK(std::pair(check.counts[0].real, check.counts[0].advised) == std::pair(8, 19));
  REQUIRE(check.ticks.size() == 1);
  CHECK(check.ticks[0].group == "shot");
  CHECK(std::pair(check.ticks[0].real, check.ticks[0].advised) == std::pair(36, 40));
  CHECK(check.places.empty());
  const double end = fired(shaft(8, 36)).back().end.position.x;
  CHECK(std::abs(check.miss.value().gunner.beyond - (end - 120.5)) < 0.1);
  CHECK(check.miss->gunner.beyond < -20);
}

TEST_CASE("a cannon that stands elsewhere is named once, by its payload") {
  const AdviceCheck check = checked(place(shaft(19, 40), {{0, 64, 5}}));
  CHECK(check.counts.size() + check.ticks.size() == 0);
  REQUIRE(check.places.size() == 1);
  CHECK(check.places[0].real == Vec3{3.5, 65, 5.5});
  CHECK(check.places[0].advised == Vec3{3.5, 65, 0.5});
  // Looking east, south is to the right.
  CHECK(check.miss.value().gunner.right > 4);
}

TEST_CASE("a shot without its payload has no miss") {
  Scene real = shaft(19, 40);
  real.groups.pop_back();
  const AdviceCheck check = checked(real);
  REQUIRE(check.counts.size() == 1);
  CHECK(check.counts[0].group == "shot");
  CHECK(check.counts[0].real == 0);
  CHECK_FALSE(check.miss);
}

TEST_CASE("each bank is counted by itself") {
  const Cannon cannon(example_scene("all-direction"));
  Scene real = cannon.scene();
  real.groups.at(1).count.dial->initial = 6;
  real.groups = Cannon(real).groups(Cannon(real).default_setting());
  real.modes.clear();
  for (Group& group : real.groups) {
    group.pinned = false;
    group.velocities = {Vec3{}};
  }
  const AdviceCheck check =
      observed::check_advice(watched(real), {0, 66, 3}, cannon, cannon.default_setting(), target);
  REQUIRE(check.counts.size() == 1);
  CHECK(check.counts[0].group == "blue");
  CHECK(check.counts[0].real == 6);
  CHECK(check.ticks.size() + check.places.size() == 0);
}

TEST_CASE("a payload that was still in flight is not taken for a miss") {
  const Scene real = shaft(19, 40);
  const Recording cut{stage_of(real), frames_of(fired(real, 1, 90))};
  CHECK_FALSE(
      observed::check_advice(cut, {0, 64, 3}, Cannon(real), {19, 40}, target).miss.value().ended);
}

}  // namespace tntaim::test
