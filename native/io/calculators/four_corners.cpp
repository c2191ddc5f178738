#include "io/calculators/four_corners.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/scene/typed.hpp"

namespace tntaim::imports {
namespace {

constexpr unsigned east_bit = 1;
constexpr unsigned south_bit = 2;

void check_corners(const FourCorners& layout) {
  if (layout.blue_rest != opposite(layout.red_rest)) {
    const bool same = layout.red_rest == layout.blue_rest;
    refuse(same ? "equal_corners" : "corners_not_opposite",
           same ? "{first} and {second} name the same corner. Give the banks opposite corners, "
                  "such as SouthEast and NorthWest."
                : "{first} and {second} name corners side by side. Give the banks opposite "
                  "corners, such as SouthEast and NorthWest.",
           {{"first", std::string(layout.red_key)}, {"second", std::string(layout.blue_key)}});
  }
  for (std::size_t second = 1; second < layout.tnt.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (layout.tnt.at(first) == layout.tnt.at(second)) {
        refuse("equal_corner_positions",
               "{first} and {second} are the same point, so the cannon could not steer. Give each "
               "corner its own position.",
               {{"first", std::string(corner_keys.at(first))},
                {"second", std::string(corner_keys.at(second))}});
      }
    }
  }
}

/// Old templates, which have an offset and no place in the world, give the east and south TNT a
/// position 0.02 too far out. PearlCalculatorRS corrects them by this same test.
void correct_old_template(FourCorners& layout, Imported& imported) {
  constexpr double excess = 0.02;
  if (layout.offset == Vec3{} || layout.chamber.x != 0 || layout.chamber.z != 0) {
    return;
  }
  const auto close = [](double a, double b) { return std::abs(a - b) <= 1e-6; };
  std::vector<std::string> sides;
  for (const auto& [axis, bit] : {std::pair{0, east_bit}, std::pair{2, south_bit}}) {
    const unsigned other_bit = bit ^ (east_bit | south_bit);
    const double low = layout.tnt.front()[axis];
    double& high = layout.tnt.at(bit)[axis];
    double& other_high = layout.tnt.back()[axis];
    if (close(low, layout.tnt.at(other_bit)[axis]) && close(high, other_high) &&
        close(low + high - (2 * layout.offset[axis]), excess)) {
      high -= excess;
      other_high -= excess;
      sides.emplace_back(axis == 0 ? "east" : "south");
    }
  }
  if (!sides.empty()) {
    imported.warnings.push_back(
        diagnostic("old_template_corrected",
                   "This old template has its TNT 0.02 too far out ({sides}). It was moved in, as "
                   "PearlCalculatorRS does.",
                   {{"sides", joined(sides)}}));
  }
}

/// Both banks go behind the pearl: the one that rests there stays, and the other comes beside it.
Corner corner_when_firing(Corner rest, Facing direction) {
  const unsigned bit =
      direction == Facing::east || direction == Facing::west ? east_bit : south_bit;
  const bool behind_is_set = direction == Facing::west || direction == Facing::north;
  return static_cast<Corner>((static_cast<unsigned>(rest) & ~bit) | (behind_is_set ? bit : 0));
}

/// The engine has no piston, so the banks are put where they give the same push, but a level one.
void level(PearlShot& shot, double height, const Rules& rules) {
  const Vec3 levelled{shot.pearl.x, height, shot.pearl.z};
  for (Vec3* bank : {&shot.red, &shot.blue}) {
    const Vec3 push = push_on_pearl(shot.pearl, *bank, rules);
    const std::optional<Vec3> moved = tnt_for_push(levelled, {push.x, 0, push.z}, rules);
    if (!moved) {
      refuse("bank_gives_no_push",
             "A corner's TNT gives the pearl no sideways push. Check its position.");
    }
    *bank = *moved;
  }
  shot.pearl = levelled;
  shot.motion.y = 0;
}

}  // namespace

Corner opposite(Corner corner) {
  return static_cast<Corner>(static_cast<unsigned>(corner) ^ (east_bit | south_bit));
}

void set_four_corners(FourCorners layout, const Destination& destination, Imported& imported) {
  check_corners(layout);
  correct_old_template(layout, imported);

  Vec3 centre{layout.chamber.x, 0, layout.chamber.z};
  Vec3 pearl = layout.chamber + layout.offset;
  if (const auto& at = destination.options.pearl_at) {
    pearl = {at->front(), pearl.y, at->back()};
    centre = Vec3{pearl.x, 0, pearl.z} - layout.offset;
  }
  for (std::size_t corner = 0; corner < layout.tnt.size(); ++corner) {
    if (push_on_pearl(pearl, centre + layout.tnt.at(corner), destination.rules) == Vec3{}) {
      refuse("corner_out_of_reach",
             "{key} is 8 blocks or more from the pearl, and would not push it. Its X and Z count "
             "from the chamber's centre, but its Y is the world's.",
             {{"key", std::string(corner_keys.at(corner))}});
    }
  }

  PearlCannon cannon{layout.red, layout.blue, layout.vertical};
  if (layout.vertical_tnt) {
    cannon.vertical_position = centre + *layout.vertical_tnt;
  }
  std::array directions{Facing::south, Facing::north, Facing::east, Facing::west};
  std::ranges::stable_partition(directions, [&](Facing to) { return to == layout.last_direction; });
  for (const Facing direction : directions) {
    const auto position = [&](Corner rest) {
      return centre + layout.tnt.at(static_cast<std::size_t>(corner_when_firing(rest, direction)));
    };
    cannon.shots.push_back({std::string(name_of(direction)),
                            layout.bits.at(static_cast<std::size_t>(direction)), pearl,
                            layout.motion, position(layout.red_rest), position(layout.blue_rest)});
    if (layout.levelled_at) {
      level(cannon.shots.back(), *layout.levelled_at, destination.rules);
    }
  }
  if (layout.levelled_at) {
    imported.warnings.push_back(diagnostic(
        "pearl_levelled",
        "This cannon cancels the pearl's vertical motion. The scene has the same flight, but its "
        "TNT stands where it gives a level push, not where it really is."));
  }
  set_pearl_cannon(cannon, imported);
}

}  // namespace tntaim::imports
