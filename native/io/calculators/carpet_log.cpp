// What Carpet prints for "/log tnt full", one line for each TNT as it explodes:
// #1@5120: P [ 0.500000, 64.000000, 0.500000 ] [ 0.012000, 0.200000, -0.016000 ] E [ ... ]
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/encoding.hpp"
#include "io/calculators/readers.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/report/models/lines.hpp"
#include "io/scene/places.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::imports {
namespace {

constexpr std::string_view primed_mark = "P [";
constexpr std::string_view exploded_mark = "E [";
/// The log does not give it.
constexpr int assumed_fuse = 80;

struct Entry {
  std::string_view line;
  std::size_t number = 0;
  double time = 0;
};
using Shot = std::vector<Entry>;

bool is_entry(std::string_view line) {
  return line.find(exploded_mark, line.find(primed_mark)) != std::string_view::npos;
}

/// From "/log explosions": #1->[ 4.5, 70.1, 0.5 ]
bool is_explosion(std::string_view line) {
  return line.find("->[", line.find('#')) != std::string_view::npos;
}

/// Older Carpets print a position and an angle: P [ x, y, z, angle ] E [ x, y, z ]
void refuse_timeless_log(std::string_view line) {
  const std::string_view primed = line.substr(line.find(primed_mark));
  if (primed.find('[', primed_mark.size()) == primed.find(exploded_mark) + 2) {
    refuse("timeless_tnt_log",
           "This log has no game times, so the cannon's delays cannot be told: this old Carpet "
           "never prints them. Import a schematic of the cannon instead.");
  }
}

double game_time(std::string_view line) {
  const std::string_view head = line.substr(0, line.find(primed_mark));
  const std::string_view stamp = head.substr(head.rfind('@') + 1);
  const std::string_view digits = stamp.substr(0, stamp.find_first_not_of("0123456789"));
  if (stamp.size() == head.size() || digits.empty() || digits.size() > 15) {
    refuse_timeless_log(line);
    refuse("brief_tnt_log",
           "This TNT has no game time. Record the shot again with /log tnt full: the brief log has "
           "no times, and only one decimal.");
  }
  double time = 0;
  for (const char digit : digits) {
    time = (time * 10) + (digit - '0');
  }
  return time;
}

/// Takes "[ x, y, z ]" off `text`. A server in German or French writes "0,500000, 64,000000".
Vec3 take_point(std::string_view& text) {
  constexpr std::size_t longest = 200;
  const std::size_t open = text.find('[');
  const std::size_t close = text.find(']', open);
  if (close == std::string_view::npos || close - open > longest) {
    refuse("cut_tnt_log", "The line lacks one of its three points. Copy the whole line.");
  }
  std::string numbers(text.substr(open + 1, close - open - 1));
  text.remove_prefix(close + 1);
  if (numbers.find('.') == std::string::npos && std::ranges::count(numbers, ',') == 5) {
    for (std::size_t at = 0; at + 1 < numbers.size(); ++at) {
      numbers[at] = numbers[at] == ',' && numbers[at + 1] != ' ' ? '.' : numbers[at];
    }
  }
  return parse_point(numbers);
}

/// A new shot begins with a TNT that was lit after all before it had exploded.
Shot choose_shot(std::string_view text, const std::string& wanted, Imported& imported) {
  Shot chosen;
  int shots = 0;
  double previous = 0;
  read_lines(text, [&](std::string_view line, std::size_t number) {
    if (!is_entry(line)) {
      if (line.find(primed_mark) != std::string_view::npos &&
          line.find('@') < line.find(primed_mark)) {
        refuse("cut_tnt_log", "The line lacks one of its three points. Copy the whole line.");
      }
      return;
    }
    const double time = game_time(line);
    if (shots == 0 || time < previous || time - previous >= assumed_fuse) {
      ++shots;
      if (wanted.empty()) {
        chosen.clear();
      }
    }
    previous = time;
    if (wanted.empty() || wanted == std::to_string(shots)) {
      chosen.push_back({line, number, time});
    }
  });
  if (shots == 0) {
    refuse("explosion_log",
           "This is Carpet's log of explosions, which does not say where each TNT was lit. Run "
           "/log tnt full, fire, and import the log again.");
  }
  const Args count{{"shots", std::to_string(shots)}};
  if (chosen.empty()) {
    refuse("no_such_shot", "The log has no such shot. Choose a number from 1 to {shots}.", count);
  }
  if (shots > 1 && wanted.empty()) {
    imported.warnings.push_back(diagnostic(
        "several_shots",
        "The log holds {shots} shots. This is the last; choose another by its number.", count));
  }
  if (std::cmp_greater(chosen.size(), limits::moving_entities)) {
    refuse_over_limit("TNT in one shot", limits::moving_entities, "Cut the log to one shot.");
  }
  return chosen;
}

/// With its random kick. A hop without one, as some servers give, is no chance, and is kept.
bool is_priming_hop(Vec3 velocity) {
  constexpr double rounding = 2e-6;
  const double kick = std::sqrt((velocity.x * velocity.x) + (velocity.z * velocity.z));
  return std::abs(velocity.y - 0.2) < rounding && std::abs(kick - 0.02) < rounding;
}

/// One group for each tick in which TNT exploded. Returns where the last TNT did.
Vec3 read_groups(const Shot& shot, std::vector<Group>& groups) {
  Vec3 burst;
  for (const Entry& entry : shot) {
    const auto tick = static_cast<int>(entry.time - shot.front().time);
    if (groups.empty() || groups.back().tick.value != tick) {
      groups.push_back({.name = "", .count = {0}, .tick = {tick}, .fuse = assumed_fuse});
    }
    try {
      std::string_view rest = entry.line.substr(entry.line.find(primed_mark));
      groups.back().positions.push_back(take_point(rest));
      groups.back().velocities.push_back(take_point(rest));
      burst = take_point(rest);
    } catch (const InputError& error) {
      throw InputError(at_line(error.diagnostic(), entry.number));
    }
    ++groups.back().count.value;
  }
  for (std::size_t index = 0; index < groups.size(); ++index) {
    groups[index].name = groups.size() > 2 ? "charge" + std::to_string(index + 1) : "charge";
  }
  groups.back().name = "shot";
  groups.back().payload = true;
  return burst;
}

/// Drops the kicks, which the next shot will not repeat, and frees the counts and the delay.
void make_aimable(std::vector<Group>& groups) {
  for (Group& group : groups) {
    if (std::ranges::all_of(group.velocities, is_priming_hop)) {
      group.velocities.clear();
    }
    if (const int count = group.count.value; !group.payload && count > 1) {
      group.count = {.dial = DialRange{.min = 1, .max = count, .initial = count}};
    }
  }
  if (groups.size() > 1) {
    // Repeaters change a delay by two ticks at a time.
    const int seen = groups.back().tick.value;
    const int last_charge = groups[groups.size() - 2].tick.value;
    const int earliest = seen - ((seen - last_charge - 1) / 2 * 2);
    const int latest = seen + ((last_charge + assumed_fuse - 1 - seen) / 2 * 2);
    groups.back().tick = {.dial = DialRange{earliest, latest, 2, seen}};
  }
}

}  // namespace

bool is_carpet_log(std::string_view text) {
  bool found = false;
  for_each_line(text, [&](std::size_t /*number*/, std::string_view line) {
    found = is_entry(line) || is_explosion(line);
    return !found;
  });
  return found;
}

std::optional<GameVersion> logged_game(std::string_view text) {
  std::optional<GameVersion> game;
  for_each_line(text, [&](std::size_t /*number*/, std::string_view line) {
    for (const std::string_view start : {"Loading Minecraft ", "minecraft server version "}) {
      const std::size_t at = line.find(start);
      if (at == std::string_view::npos || line.find("[CHAT]") < at) {
        continue;
      }
      const std::string_view rest = line.substr(at + start.size());
      const std::string_view version = rest.substr(0, rest.find(' '));
      // A snapshot's name tells no release.
      if (version.find('.') != std::string_view::npos &&
          version.find_first_not_of("0123456789.") == std::string_view::npos) {
        game = parse_game_version(version);
      }
    }
    return true;
  });
  return game;
}

void read_carpet_log(std::string_view text, const Destination& destination, Imported& imported) {
  Scene& scene = imported.scene;
  imported.format = ImportFormat::carpet_log;
  scene.groups.clear();
  scene.modes.clear();
  scene.learned.reset();
  const Shot shot = choose_shot(text, destination.options.cannon, imported);
  imported.target = Target{read_groups(shot, scene.groups)};
  if (!destination.options.replay) {
    make_aimable(scene.groups);
  }
  if (scene.blocks.empty()) {
    imported.warnings.push_back(diagnostic(
        "log_has_no_blocks",
        "A TNT log holds no blocks, and every fuse is taken to be 80. Use this cannon in its own "
        "world, or add a schematic of it; otherwise its TNT falls through the air."));
  }
  scene.origin = scene.origin.value_or(cell_at(scene.groups.front().positions.front()));
}

}  // namespace tntaim::imports
