#include "design/search/layout.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/compass.hpp"
#include "world/cells.hpp"

namespace tntaim::designing {
namespace {

constexpr Cell east{1, 0, 0};
constexpr Cell west{-1, 0, 0};
constexpr Cell south{0, 0, 1};
constexpr Cell north{0, 0, -1};

const std::string stone = "cobblestone";
/// It carries dust and conducts nothing. So no dispenser is powered from a block further off than
/// the updates reach, and none sticks.
const std::string glass = "glass";
const std::string dust = "redstone_wire";

constexpr Cell times(Cell step, int count) { return {step.x * count, 0, step.z * count}; }

std::string name_of(Cell step) {
  constexpr auto names = std::to_array<const char*>({"north", "east", "south", "west"});
  return names.at(static_cast<std::size_t>(facing_along(corner_of(step))));
}

/// A repeater's `facing` is the side that it reads.
std::string repeater(Cell toward, int delay) {
  return "repeater[delay=" + std::to_string(delay) + ",facing=" + name_of(times(toward, -1)) +
         ",locked=false,powered=false]";
}

std::string dispenser(Cell toward) {
  return "dispenser[facing=" + name_of(toward) + ",triggered=false]";
}

/// Two layers of dispensers, and the dust on them.
constexpr int tier_height = 3;
/// The window takes one of the lowest tier's four columns, and the payload's dispenser one of the
/// lift's.
constexpr int first_tier_charges = 6;
constexpr int tier_charges = 8;

int tiers_for(int charges) {
  return (charges - first_tier_charges + tier_charges - 1) / tier_charges + 1;
}

int water_of(const Well& well, int muzzle) { return muzzle - (well.low ? 1 : 0); }

/// One side of a shaft, and the corner over which dust comes to it from the side before.
struct Wall {
  Cell step;
  Cell corner{};
};

struct Shaft {
  Cell water;
  /// The first is where the signal comes in, and the second lies to the `beside` of it.
  std::array<Wall, 4> walls;
  Cell beside;
  int charges = 0;
  int delay = 1;
};

Shaft shaft_of(const Well& well, int muzzle, Cell back, Cell beside) {
  const Cell other = times(beside, -1);
  const Cell front = times(back, -1);
  return {above(times(back, well.distance), water_of(well, muzzle)),
          {{{back}, {beside, back + beside}, {other, back + other}, {front, front + other}}},
          beside,
          well.charges};
}

void put_window(const Shaft& shaft, Blocks& blocks) {
  const Cell front = shaft.walls.back().step;
  blocks[shaft.water + front] = "oak_trapdoor[facing=" + name_of(front) +
                                ",half=top,open=false,powered=false,waterlogged=false]";
}

class Draughtsman {
 public:
  Drawing finish(const Layout& layout) && {
    wire_payload(layout.muzzle);
    lay_dust(hub + north, north, layout.side.charges + layout.lift.charges > 0 ? 4 : 3);
    wire_well("main", shaft_of(layout.main, layout.muzzle, west, north), {-2, 0, -1});
    if (layout.side.charges > 0) {
      wire_well("side", shaft_of(layout.side, layout.muzzle, north, west), {-1, 0, -2});
    }
    if (layout.lift.charges > 0) {
      wire_lift(layout.lift, layout.muzzle);
    }
    join_dust();
    return std::move(drawing_);
  }

 private:
  void lay_dust(Cell from, Cell step, int length) {
    for (int done = 0; done < length; ++done) {
      blocks()[from + times(step, done)] = dust;
    }
  }

  void put_on_glass(Cell cell, const std::string& block) {
    blocks()[cell] = block;
    if (cell.y > 0) {
      blocks()[above(cell, -1)] = glass;
    }
  }

  void put_on_pillar(Cell cell, const std::string& block) {
    blocks()[cell] = block;
    for (int y = 0; y < cell.y; ++y) {
      blocks().emplace(Cell{cell.x, y, cell.z}, stone);
    }
  }

  /// Dust that zigzags up two columns.
  void climb(Cell foot, Cell step, int top) {
    for (int y = 0; y <= top; ++y) {
      put_on_glass(above(foot + times(step, y % 2), y), dust);
    }
  }

  /// The charges' signal takes 4 ticks, and this one 83: 3 in the piston, since repeaters give no
  /// odd number, and 80 in ten repeaters. The 79 between them are a charge's life.
  void wire_payload(int muzzle) {
    blocks()[hub] = stone;
    blocks()[button] = "stone_button[face=wall,facing=west,powered=false]";
    blocks()[hub + south] = "sticky_piston[extended=false,facing=south]";
    blocks()[piston_reach + north] = "redstone_block";
    constexpr int turn = 9;
    for (int z = piston_reach.z + 1; z < turn; ++z) {
      blocks()[{hub.x, 0, z}] = repeater(south, 4);
    }
    const Cell foot{muzzle % 2, 0, 3};
    lay_dust({hub.x, 0, turn}, east, foot.x - hub.x + 1);
    blocks()[{hub.x + 1, 0, turn}] = repeater(east, 4);
    for (int z = foot.z + 1; z < turn; ++z) {
      blocks()[{foot.x, 0, z}] = repeater(north, 4);
    }
    climb(foot, foot.x == 0 ? east : west, muzzle);
    put_on_glass({0, muzzle, 2}, repeater(north, 4));
    drawing_.payload = {0, muzzle, 1};
    put_on_pillar(drawing_.payload, dispenser(north));
    drawing_.loaded.push_back(drawing_.payload);
  }

  /// `branch` is the cell at which its dust leaves the button's.
  void wire_well(const std::string& name, const Shaft& shaft, Cell branch) {
    const Cell back = shaft.walls.front().step;
    const Cell foot = above(shaft.water, -shaft.water.y) + times(back, 3) + shaft.beside;
    for (Cell cell = branch; cell != foot; cell = cell + back) {
      blocks()[cell] = cell + back == foot ? repeater(back, 1) : dust;
    }
    build_shaft(name, shaft);
    put_window(shaft, blocks());
  }

  void wire_lift(const Lift& lift, int muzzle) {
    lay_dust({-1, 0, -2}, east, 5);
    build_shaft("lift", {{0, muzzle - lift.depth, 0},
                         {{{east}, {north, north + east}, {west, north + west}, {south}}},
                         north,
                         lift.charges,
                         2});
  }

  void build_shaft(const std::string& name, const Shaft& shaft) {
    put_on_pillar(shaft.water, "water[level=0]");
    MachineDial dial{name, MachineDialKind::dispensers};
    const int tiers = tiers_for(shaft.charges);
    for (int tier = 0; tier < tiers; ++tier) {
      build_tier(shaft, tier, dial.cells);
    }
    const Cell foot = above(shaft.water, -shaft.water.y) + times(shaft.walls.front().step, 3);
    climb(foot + shaft.beside, times(shaft.beside, -1), shaft.water.y + (tiers * tier_height) - 1);
    drawing_.loaded.insert(drawing_.loaded.end(), dial.cells.begin(),
                           dial.cells.begin() + shaft.charges);
    drawing_.dials.push_back(std::move(dial));
  }

  void build_tier(const Shaft& shaft, int tier, std::vector<Cell>& dispensers) {
    const Cell floor = above(shaft.water, tier * tier_height);
    const Cell top = above(floor, 2);
    // One to spare, where it needs no further tier, lets the dial go up as well.
    const auto wanted = [&] { return std::ssize(dispensers) <= shaft.charges; };
    for (const Wall& wall : shaft.walls) {
      const bool armed = wanted() && (tier > 0 || &wall != &shaft.walls.back());
      for (const Cell cell : {floor + wall.step, above(floor + wall.step)}) {
        const bool holds_one = armed && wanted();
        blocks()[cell] = holds_one ? dispenser(times(wall.step, -1)) : stone;
        if (holds_one) {
          dispensers.push_back(cell);
        }
      }
      if (armed) {
        blocks()[top + wall.step] = dust;
        if (wall.corner != Cell{}) {
          put_on_glass(top + wall.corner, dust);
        }
      }
    }
    // The climbing dust is behind the middle of the back wall at odd heights only.
    const Cell back = shaft.walls.front().step;
    const Cell inlet = top + back + times(shaft.beside, 1 - (top.y % 2));
    if (inlet != top + back) {
      put_on_glass(inlet, dust);
    }
    put_on_glass(inlet + back, repeater(times(back, -1), shaft.delay));
  }

  [[nodiscard]] bool holds(Cell cell, std::string_view name) {
    const auto found = blocks().find(cell);
    return found != blocks().end() && found->second.starts_with(name);
  }

  /// How the dust in this cell meets what lies one step away.
  std::string joint(Cell cell, Cell step) {
    const Cell next = cell + step;
    if (holds(above(next), dust) && holds(next, glass)) {
      return "up";
    }
    const auto in_line = [&](Cell way) {
      return holds(next, "repeater") &&
             blocks().at(next).find("facing=" + name_of(way)) != std::string::npos;
    };
    const bool steps_down =
        holds(above(next, -1), dust) && !holds(next, stone) && !holds(next, "dispenser");
    return holds(next, dust) || steps_down || in_line(step) || in_line(times(step, -1)) ? "side"
                                                                                        : "none";
  }

  void join_dust() {
    for (auto& [cell, block] : blocks()) {
      if (block != dust) {
        continue;
      }
      std::array joints{joint(cell, east), joint(cell, west), joint(cell, north),
                        joint(cell, south)};
      // With a single joint it runs straight on.
      if (std::ranges::count(joints, "none") == 3) {
        const auto* const only =
            std::ranges::find_if(joints, [](const std::string& joint) { return joint != "none"; });
        joints.at(static_cast<std::size_t>(only - joints.data()) ^ 1U) = "side";
      }
      block += "[east=" + joints[0] + ",north=" + joints[2] + ",power=0,south=" + joints[3] +
               ",west=" + joints[1] + "]";
    }
  }

  Blocks& blocks() { return drawing_.blocks; }

  Drawing drawing_;
};

}  // namespace

bool fits(const Well& well, int muzzle, const Lift& lift) {
  const int water = water_of(well, muzzle);
  // The lift's upper layer would stand before a low window.
  const bool sees_payload = !well.low || lift.charges == 0 || lift.depth > 2;
  return well.charges == 0 || (water > 0 && sees_payload &&
                               water + (tiers_for(well.charges) * tier_height) - 1 <= highest_dust);
}

int blocks_of(const Well& well, int muzzle) {
  constexpr int for_each_tier = 16;
  return well.charges == 0 ? 0
                           : well.distance + (3 * water_of(well, muzzle)) + (3 * well.charges / 2) +
                                 (for_each_tier * tiers_for(well.charges));
}

int blocks_of(const Lift& lift, int muzzle) {
  constexpr int at_least = 20;
  const int own = at_least + (3 * (muzzle - lift.depth)) + (3 * lift.charges / 2);
  return (3 * muzzle) + (lift.charges == 0 ? 0 : own);
}

Blocks window_of(const Well& well, int muzzle) {
  const Shaft shaft = shaft_of(well, muzzle, west, north);
  Blocks blocks;
  for (const Wall& wall : shaft.walls) {
    blocks[shaft.water + wall.step] = stone;
    blocks[above(shaft.water + wall.step)] = stone;
  }
  put_window(shaft, blocks);
  return blocks;
}

Drawing draw(const Layout& layout) { return Draughtsman().finish(layout); }

}  // namespace tntaim::designing
