// A factions ratio as a scene: laid on the builder's own, or in a stand-in cannon.
#include <algorithm>
#include <tuple>
#include <utility>

#include "base/encoding.hpp"
#include "io/calculators/ratio_text.hpp"
#include "io/calculators/readers.hpp"
#include "io/report/models/lines.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::imports {
namespace {

/// In the order in which they go, at the same time.
enum class Role : std::uint8_t { power, tnt, sand };

bool mentions(const RatioLine& line, std::string_view word) {
  return line.name.find(word) != std::string::npos;
}

Role role_of(const RatioLine& line) {
  const bool numbered_power = line.name.size() > 1 && line.name.front() == 'p' &&
                              line.name.find_first_not_of("0123456789", 1) == std::string::npos;
  if (mentions(line, "power") || numbered_power) {
    return Role::power;
  }
  return mentions(line, "sand") || mentions(line, "concrete") ? Role::sand : Role::tnt;
}

[[noreturn]] void refuse_line(const RatioLine& line, const Diagnostic& problem) {
  throw InputError(at_line(problem, line.number));
}

void convert_to_game_ticks(std::vector<RatioLine>& lines, std::optional<TickUnit> unit) {
  for (RatioLine& line : lines) {
    if (!line.tick) {
      continue;
    }
    if (!unit && !line.unit) {
      refuse("ratio_needs_tick_unit",
             "The ratio does not say whether its ticks are game ticks or redstone ticks. Give the "
             "unit: game, or redstone (--tick-unit on the command line).");
    }
    *line.tick *= (line.unit ? line.unit : unit) == TickUnit::redstone ? 2 : 1;
  }
}

void turn_to(Amount& amount, int value) {
  if (amount.dial) {
    amount.dial->initial = value;
  } else {
    amount = {value};
  }
}

void lay_on_scene(const std::vector<RatioLine>& lines, Scene& scene) {
  std::vector<std::string> names;
  for (const Group& group : scene.groups) {
    names.push_back(lower_case(group.name));
    std::ranges::replace_if(names.back(), [](char gap) { return gap == '_' || gap == ' '; }, '-');
  }
  for (const RatioLine& line : lines) {
    const auto found =
        std::ranges::find_if(names, [&](auto& name) { return same_key(name, line.name); });
    if (found == names.end()) {
      refuse_line(line, diagnostic("ratio_group_unknown",
                                   "The scene has no group \"{name}\". Did you mean \"{nearest}\"? "
                                   "Name the line after one of these: {choices}.",
                                   {{"name", line.name},
                                    {"nearest", nearest_word(line.name, names)},
                                    {"choices", excerpt(joined(names), 200)}}));
    }
    Group& group = scene.groups[static_cast<std::size_t>(found - names.begin())];
    if (line.amount) {
      turn_to(group.count, *line.amount);
    }
    if (line.tick) {
      turn_to(group.tick, static_cast<int>(*line.tick));
    }
  }
}

// The stand-in cannon fires east. Each power has a barrel of its own, out of the others' reach, and
// throws what waits there up against a guider and along it into a wall.
constexpr int barrel_spacing = 10;
constexpr int usual_wall = 64;
/// Clear of the barrel and the guider.
constexpr int nearest_wall = 3;
constexpr int guider_below_top = 10;
constexpr int usual_power = 768;
/// Coarse, so that the dials of two or three powers can be searched together.
constexpr int power_step = 32;
constexpr int most_power = 2 * usual_power;

struct Barrel {
  Vec3 position;
  /// When its power goes.
  double tick = 0;
};

Group power_group(const RatioLine& line, const Barrel& barrel) {
  const int count = line.amount.value_or(usual_power);
  return {.name = line.name,
          .positions = {barrel.position - Vec3{1, 1, 0}},
          .count = line.amount
                       ? Amount{count}
                       : Amount{.dial = DialRange{power_step, most_power, power_step, count}},
          .fuse = static_cast<int>(barrel.tick) + 1,
          .pinned = true};
}

/// Every group exists from tick 0, so that the ratio's order is the order of entities; it is held
/// until its power goes.
Group fired_group(const RatioLine& line, const Barrel& barrel, const Rules& rules) {
  const int extra = rules.fuse_has_extra_tick ? 1 : 0;
  const auto launch = static_cast<int>(barrel.tick);
  Group group{.name = line.name,
              .positions = {barrel.position},
              .velocities = {Vec3{}},
              .count = {line.amount.value_or(1)}};
  if (launch + extra > 0) {
    group.release = launch + extra;
  }
  if (role_of(line) == Role::sand) {
    group.entity = EntityKind::sand;
    group.block = mentions(line, "concrete") ? "white_concrete_powder" : "sand";
  } else if (*line.tick < barrel.tick) {
    refuse_line(line, diagnostic("ratio_before_power",
                                 "\"{name}\" would explode before the power above it. List each "
                                 "group under the power that fires it.",
                                 {{"name", line.name}}));
  } else {
    group.fuse = std::max(static_cast<int>(*line.tick) - launch + 1 - extra, 1);
  }
  return group;
}

/// Returns where the last barrel is.
Vec3 add_groups(const std::vector<RatioLine>& lines, const Rules& rules, Vec3 first_barrel,
                Scene& scene) {
  std::vector<std::tuple<double, Role, Group>> ordered;
  // Groups listed before any power belong to the first.
  const auto first_power = std::ranges::find(lines, Role::power, role_of);
  if (first_power == lines.end()) {
    refuse("ratio_has_no_power",
           "No line of the ratio has \"power\" in its name, so nothing would fire. Add one, such "
           "as \"Power  Amount: -  Tick: 0\".");
  }
  Barrel barrel{first_barrel, first_power->tick.value_or(0)};
  for (const RatioLine& line : lines) {
    const Role role = role_of(line);
    if (!line.tick && role != Role::sand) {
      refuse_line(line, diagnostic("ratio_needs_tick",
                                   "\"{name}\" has no tick. Add \"Tick:\" and its number.",
                                   {{"name", line.name}}));
    }
    if (role == Role::power && line.number != first_power->number) {
      barrel = {barrel.position - Vec3{barrel_spacing, 0, 0}, *line.tick};
    }
    ordered.emplace_back(
        std::max(line.tick.value_or(0), barrel.tick), role,
        role == Role::power ? power_group(line, barrel) : fired_group(line, barrel, rules));
  }
  std::ranges::stable_sort(ordered, {}, [](const auto& entry) {
    return std::pair(std::get<double>(entry), std::get<Role>(entry));
  });
  const bool has_sand = std::ranges::count(lines, Role::sand, role_of) > 0;
  for (auto& [tick, role, group] : ordered) {
    group.payload = role == (has_sand ? Role::sand : Role::tnt);
    scene.groups.push_back(std::move(group));
  }
  return barrel.position;
}

int option_within(const char* option, int value, int min, int max) {
  try {
    return whole_within(value, min, max);
  } catch (const InputError& error) {
    throw InputError(located(error.diagnostic(), option));
  }
}

/// Returns the warning that describes it.
Diagnostic build_stand_in(const std::vector<RatioLine>& lines, const Destination& destination,
                          Scene& scene) {
  const auto& [options, rules] = destination;
  const int floor = rules.world_bottom + 1;
  const int top = rules.world_top - 1;
  const Cell barrel{0, floor + 2, 0};
  const int guider = option_within(
      "--guider", options.guider.value_or(rules.world_top - guider_below_top), barrel.y + 1, top);
  const int back = floor_to_int(add_groups(lines, rules, {0.5, floor + 2.0, 0.5}, scene).x) - 2;
  scene.origin = barrel;
  scene.facing = Facing::east;
  scene.body = CellRange{{back, floor, -1}, {1, guider, 1}};
  scene.blocks = {{{{back, guider, -1}, {1, guider, 1}}, "obsidian"}};
  const std::string rise = std::to_string(guider - barrel.y);
  if (options.wall == 0) {
    return diagnostic("ratio_stand_in_alone",
                      "A ratio has no geometry, so it was put in a stand-in cannon, with a guider "
                      "{rise} blocks above the barrel, and no wall or ground of its own.",
                      {{"rise", rise}});
  }
  const int wall = option_within("--wall", options.wall.value_or(usual_wall), nearest_wall,
                                 static_cast<int>(limits::coordinate));
  scene.ground = floor;
  scene.blocks.push_back(
      {{{wall, floor, -1}, {wall, top, 1}}, options.wall_block.value_or("obsidian")});
  return diagnostic(
      "ratio_stand_in",
      "A ratio has no geometry, so it was put in a stand-in cannon at {barrel}, with a guider at y "
      "= {guider} and a wall of {block} {distance} blocks east. Give yours with --guider, --wall "
      "and --wall-block.",
      {{"barrel", cell_text(barrel)},
       {"guider", std::to_string(guider)},
       {"block", excerpt(scene.blocks.back().block)},
       {"distance", std::to_string(wall)}});
}

}  // namespace

void read_ratio(std::string_view text, const Destination& destination, Imported& imported) {
  imported.format = ImportFormat::ratio;
  std::vector<RatioLine> lines = read_ratio_lines(text, imported.warnings);
  convert_to_game_ticks(lines, destination.options.tick_unit);
  if (destination.options.into) {
    if (imported.scene.groups.empty()) {
      refuse("ratio_needs_groups",
             "The scene has no groups for the ratio to set. Add one for each line, by the same "
             "name, at its place in the cannon.");
    }
    lay_on_scene(lines, imported.scene);
    return;
  }
  imported.warnings.push_back(build_stand_in(lines, destination, imported.scene));
  if (!destination.rules.pushes_aim_at_middle && !imported.scene.physics.falling_block_parity &&
      std::ranges::count(lines, Role::sand, role_of) > 0) {
    imported.warnings.push_back(diagnostic(
        "ratio_other_server",
        "Most ratios are made for servers that push sand as they push TNT, and stack far less "
        "without that. For such a server, set falling_block_parity=true with --physics, or in the "
        "scene."));
  }
}

}  // namespace tntaim::imports
