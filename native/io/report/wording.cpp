#include "io/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/scene/typed.hpp"
#include "world/block_table.hpp"

namespace tntaim {
namespace {

std::string repeaters_text(int game_ticks) {
  const Repeaters repeaters = repeaters_for(game_ticks);
  std::vector<std::string> parts;
  if (repeaters.on_four > 0) {
    parts.push_back(counted(repeaters.on_four, "repeaters") + " on 4");
  }
  if (repeaters.last > 0) {
    parts.push_back(fmt::format("1 {}on {}", parts.empty() ? "repeater " : "", repeaters.last));
  }
  if (repeaters.odd_tick) {
    parts.emplace_back("1 game tick by other means");
  }
  return parts.empty() ? "no repeater" : joined(parts, " + ");
}

std::string switches_text(const std::vector<int>& switches) {
  if (switches.empty()) {
    return "no switch";
  }
  std::vector<std::string> weights(switches.size());
  std::ranges::transform(switches, weights.begin(), [](int one) { return std::to_string(one); });
  return (switches.size() == 1 ? "switch " : "switches ") + joined(weights, " + ");
}

std::string control_text(const Cannon& cannon, const Dial& dial, int value) {
  if (dial.kind == DialKind::tick) {
    return repeaters_text(value);
  }
  if (dial.kind == DialKind::count) {
    return dial.range.switches.empty() ? "" : switches_text(dial.switches_for(value));
  }
  const std::string& bits = cannon.scene().modes.at(static_cast<std::size_t>(value)).bits;
  return bits.empty() ? "" : "bits " + printable(bits);
}

std::string action_text(MachineDialKind kind, const BlockFill& change) {
  const block_table::State state = block_table::parse_state(change.block);
  if (kind == MachineDialKind::repeaters) {
    return fmt::format("set to {}", state.value_of("delay"));
  }
  if (kind == MachineDialKind::levers) {
    return state.value_of("powered") == "true" ? "turn on" : "turn off";
  }
  return change.items.empty() ? "empty" : "load";
}

/// Only what the builder does by hand: "set to 4 the repeaters at 1 64 0, 2 64 0".
std::string changes_text(const MachineDial& dial, std::span<const BlockFill> changes) {
  constexpr std::array nouns{"repeater", "dispenser", "lever"};
  std::map<std::string, std::vector<std::string>> cells_by_action;
  for (const BlockFill& change : changes) {
    if (std::ranges::find(dial.cells, change.cells.from) != dial.cells.end()) {
      cells_by_action[action_text(dial.kind, change)].push_back(cell_text(change.cells.from));
    }
  }
  std::vector<std::string> parts;
  for (const auto& [action, cells] : cells_by_action) {
    parts.push_back(fmt::format("{} the {}{} at {}", action,
                                nouns.at(static_cast<std::size_t>(dial.kind)),
                                cells.size() == 1 ? "" : "s", joined(cells)));
  }
  return parts.empty() ? "as built" : joined(parts, "; ");
}

std::string_view verb_of(Event event) {
  switch (event) {
    case Event::explode:
      return "explodes at";
    case Event::land:
      return "lands at";
    case Event::broke:
      return "breaks at";
    case Event::hit:
      return "hits a block at";
    case Event::removed:
      return "is removed at";
    case Event::running:
      break;
  }
  return "is at";
}

std::string broken_text(const Solution& solution) {
  if (solution.broken == 0) {
    return "It is not certain to break any block near the target.";
  }
  return fmt::format("It is certain to break {} near the target{}, and digs {} deep.",
                     counted(*solution.broken, "blocks"),
                     solution.breaches ? ", its own included" : "",
                     counted(solution.depth.value_or(0), "blocks"));
}

}  // namespace

std::string length_text(double blocks) {
  return std::isfinite(blocks) ? rounded_text(blocks, 2) : "unbounded";
}

std::string percent_text(double share) {
  if (share > 0 && share < 0.01) {
    return "<1%";
  }
  return share > 0.99 && share < 1 ? ">99%" : rounded_text(share * 100, 0) + "%";
}

std::string point_text(Vec3 point) {
  return fmt::format("{} {} {}", length_text(point.x), length_text(point.y), length_text(point.z));
}

std::string target_text(const Target& target) {
  return fmt::format("{} {} {}", target.point.x,
                     target.any_height ? "any" : exact_text(target.point.y), target.point.z);
}

std::string end_text(const End& end) {
  return fmt::format("{} {} in tick {}", verb_of(end.event), point_text(end.position), end.tick);
}

std::string offset_text(const GunnerOffset& offset) {
  std::vector<std::string> parts;
  const auto add = [&](double blocks, const char* negative, const char* positive) {
    if (const std::string length = length_text(std::abs(blocks)); length != "0.00") {
      parts.push_back(length + (blocks < 0 ? negative : positive));
    }
  };
  add(offset.beyond, " short", " long");
  add(offset.right, " left", " right");
  add(offset.above, " low", " high");
  return parts.empty() ? "on target" : joined(parts);
}

std::string scatter_text(const Scatter& scatter, double radius) {
  const auto within = [](double blocks) {
    return std::isfinite(blocks) ? "within " + length_text(blocks) : "within no radius";
  };
  return fmt::format("hit chance {} (within {}); half of the shots {}, 95% {}",
                     percent_text(scatter.hit_chance), counted(exact_text(radius), "blocks"),
                     within(scatter.radius50), within(scatter.radius95));
}

std::string value_text(const Cannon& cannon, const Dial& dial, int value) {
  return dial.kind == DialKind::mode
             ? printable(cannon.scene().modes.at(static_cast<std::size_t>(value)).name)
             : std::to_string(value);
}

std::vector<std::string> control_texts(const Cannon& cannon, const Setting& setting) {
  const std::vector<std::vector<BlockFill>> changes = cannon.changes(setting);
  std::vector<std::string> texts;
  for (const Dial& dial : cannon.dials()) {
    const std::size_t i = texts.size();
    texts.push_back(dial.machine_dial
                        ? changes_text(cannon.scene().dials[*dial.machine_dial], changes[i])
                        : control_text(cannon, dial, setting[i]));
  }
  return texts;
}

std::string setting_text(const Cannon& cannon, const Setting& setting,
                         std::optional<std::int64_t> tnt) {
  const std::vector<std::string> controls = control_texts(cannon, setting);
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < setting.size(); ++i) {
    const Dial& dial = cannon.dials().at(i);
    const std::string& control = controls[i];
    parts.push_back(printable(dial.name) + " = " + value_text(cannon, dial, setting[i]) +
                    (control.empty() ? "" : " (" + control + ")"));
  }
  return fmt::format("{}; {} TNT in all", parts.empty() ? "no dials" : joined(parts),
                     tnt ? *tnt : cannon.tnt_used(setting));
}

std::string game_text(const Scene& scene) {
  return fmt::format("{} {}", name_of(scene.server), to_string(scene.game));
}

std::string setting_caption(const Cannon& cannon, const Setting& setting) {
  return "On " + game_text(cannon.scene()) + ": " + setting_text(cannon, setting) + '.';
}

std::string_view dimension_text(Dimension dimension) {
  constexpr std::array names{"the Overworld", "the Nether", "the End"};
  return names.at(static_cast<std::size_t>(dimension));
}

Target typed_target(const SolveOptions& options) {
  const auto& [point, any_height] = options.target;
  return {options.dimensions ? options.dimensions->to_user(point) : point, any_height};
}

std::string verdict_text(const SolveOptions& options, const SolveResult& result) {
  std::string text = "Target " + target_text(typed_target(options));
  if (options.dimensions) {
    text += fmt::format(" in {}", dimension_text(options.dimensions->user));
  }
  if (result.partial) {
    return text + (result.reachable ? ": stopped early, with a setting that reaches it"
                                    : ": stopped early, before any setting reached it");
  }
  return text + (result.reachable ? " is in reach" : " is out of reach");
}

std::vector<std::string> outcome_sentences(const SolveOptions& options, Goal goal,
                                           const Solution& solution) {
  std::vector<std::string> sentences;
  if (goal == Goal::stack) {
    sentences.push_back(fmt::format("It stacks {} sand in the target's column.",
                                    solution.stack > 0 ? std::to_string(*solution.stack) : "no"));
  } else {
    sentences.push_back(fmt::format("{} {}: {}.", solution.payloads ? "The middle payload" : "It",
                                    end_text(solution.end), offset_text(solution.gunner)));
  }
  if (options.dimensions && options.dimensions->cannon != options.dimensions->user) {
    sentences.push_back(
        fmt::format("In {} that is {}.", dimension_text(options.dimensions->user),
                    point_text(options.dimensions->to_user(solution.end.position))));
  }
  if (solution.payloads && goal != Goal::stack) {
    sentences.push_back(fmt::format("Within {} of the target: {} of {} payloads.",
                                    counted(exact_text(options.tolerance), "blocks"),
                                    solution.payloads->within, solution.payloads->of));
  }
  if (solution.broken && (goal != Goal::stack || *solution.broken > 0)) {
    sentences.push_back(broken_text(solution));
  }
  if (solution.scatter && goal == Goal::hit) {
    sentences.push_back("Scatter: " + scatter_text(*solution.scatter, options.tolerance) + '.');
  } else if (solution.scatter) {
    sentences.push_back(fmt::format(
        "With priming kicks, {} of the shots {}.", percent_text(solution.scatter->hit_chance),
        goal == Goal::stack ? "stack as high" : "break the target's block"));
  }
  return sentences;
}

std::string damage_text(const std::vector<BrokenBlock>& broken) {
  const auto certain = std::ranges::count_if(broken, &BrokenBlock::certain);
  const auto possible = std::ssize(broken) - certain;
  const auto body = std::ranges::count_if(broken, &BrokenBlock::body);
  if (broken.empty()) {
    return "No block breaks.";
  }
  const std::string text =
      certain == 0 ? counted(possible, "blocks") + " may break"
                   : counted(certain, "blocks") + " will break" +
                         (possible == 0 ? "" : fmt::format(", and {} more may", possible));
  return text + (body == 0 ? "." : fmt::format(", including {} of the cannon itself.", body));
}

}  // namespace tntaim
