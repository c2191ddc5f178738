// The JSON of PearlCalculatorCore, of its web port, and of PearlCalculatorRS.
#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "io/calculators/four_corners.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::imports {
namespace {

enum class BankMode : std::uint8_t { standard, accumulation, vector_3d };

double coordinate(const JsonView& object, std::string_view key) {
  return object.at(key).number(-limits::coordinate, limits::coordinate);
}

/// These objects may carry other keys, such as the tools' derived values.
Vec3 point(const JsonView& object) {
  return {coordinate(object, "X"), coordinate(object, "Y"), coordinate(object, "Z")};
}

int count(const JsonView& object, std::string_view key) {
  const std::optional<JsonView> value = object.find(key);
  return value ? value->whole(0) : 0;
}

/// A limit above ours is no limit.
int bank_limit(const JsonView& object, std::string_view key) {
  const int limit = count(object, key);
  return limit > limits::pinned_count ? 0 : limit;
}

std::size_t choice(const JsonView& value, std::span<const std::string_view> choices) {
  return value.parsed([&](const std::string& word) { return parse_choice(word, choices); });
}

/// The list form and the flat form spell the key differently; `key` becomes the one found.
std::optional<Corner> resting_corner(const JsonView& cannon, std::string_view list_key,
                                     std::string_view& key) {
  constexpr std::array<std::string_view, 4> names{"northwest", "northeast", "southwest",
                                                  "southeast"};
  key = cannon.find(list_key) ? list_key : key;
  const std::optional<JsonView> value = cannon.find(key);
  return value ? std::optional(static_cast<Corner>(choice(*value, names))) : std::nullopt;
}

void read_resting_corners(const JsonView& cannon, FourCorners& layout) {
  const auto red = resting_corner(cannon, "DefaultRedDirection", layout.red_key);
  const auto blue = resting_corner(cannon, "DefaultBlueDirection", layout.blue_key);
  if (!red && !blue) {
    cannon.fail("no_resting_corners",
                "Neither {first} nor {second} is given. Add the corner where each bank rests, such "
                "as SouthEast and NorthWest.",
                {{"first", std::string(layout.red_key)}, {"second", std::string(layout.blue_key)}});
  }
  layout.red_rest = red ? *red : opposite(*blue);
  layout.blue_rest = blue ? *blue : opposite(*red);
}

void add_switches(const JsonView& cannon, std::string_view key, int multiplier, Bank& bank) {
  const std::optional<JsonView> list = cannon.find(key);
  for (std::size_t index = 0; list && index < list->size(); ++index) {
    // The tools store a blank field as 0.
    if (const int weight = list->item(index).whole(0, limits::pinned_count / multiplier)) {
      bank.switches.push_back(weight * multiplier);
    }
  }
}

void read_banks(const JsonView& cannon, FourCorners& layout) {
  constexpr std::array<std::string_view, 3> mode_names{"standard", "accumulation", "vector3d"};
  constexpr int usual_multiplier = 200;
  BankMode mode = BankMode::standard;
  if (const std::optional<JsonView> given = cannon.find("Mode")) {
    mode = static_cast<BankMode>(choice(*given, mode_names));
  } else if (cannon.find("VerticalTNT")) {
    mode = BankMode::vector_3d;
  }
  if (mode == BankMode::vector_3d) {
    layout.vertical_tnt = point(cannon.at("VerticalTNT"));
    layout.vertical.max = bank_limit(cannon, "MaxVerticalTNT");
  }

  Bank both{.max = mode == BankMode::accumulation ? 0 : bank_limit(cannon, "MaxTNT")};
  add_switches(cannon, "RedValues", 1, both);
  if (!both.switches.empty()) {
    const int multiplier = count(cannon, "Multiplier");
    add_switches(cannon, "MultiplierValues", multiplier > 0 ? multiplier : usual_multiplier, both);
  }
  layout.red = layout.blue = both;
  for (const auto& [key, bank] : {std::pair{"RedTNTConfiguration", &layout.red},
                                  {"BlueTNTConfiguration", &layout.blue},
                                  {"RedSlots", &layout.red},
                                  {"BlueSlots", &layout.blue}}) {
    if (bank->switches.empty()) {
      add_switches(cannon, key, 1, *bank);
    }
  }

  if (const std::optional<JsonView> masks = cannon.find("DirectionMasks")) {
    for (const auto& [bits, direction] : masks->members()) {
      std::string& slot = layout.bits.at(static_cast<std::size_t>(direction.parsed(parse_facing)));
      slot = slot.empty() ? bits : slot;
    }
  }
}

FourCorners read_layout(const JsonView& cannon) {
  FourCorners layout;
  std::ranges::transform(corner_keys, layout.tnt.begin(),
                         [&](std::string_view key) { return point(cannon.at(key)); });
  layout.chamber = point(cannon.at("Pearl").at("Position"));
  layout.motion = point(cannon.at("Pearl").at("Motion"));
  if (const std::optional<JsonView> offset = cannon.find("Offset")) {
    layout.offset = {coordinate(*offset, "X"), 0, coordinate(*offset, "Z")};
  }
  if (const auto cancels = cannon.find("PearlYMotionCancellation"); cancels && cancels->boolean()) {
    layout.levelled_at = coordinate(cannon, "PearlYPositionAdjusted");
  }
  read_resting_corners(cannon, layout);
  read_banks(cannon, layout);
  return layout;
}

std::string text_or_empty(const JsonView& object, std::string_view key) {
  const std::optional<JsonView> value = object.find(key);
  return value && value->is_text() ? value->text() : "";
}

/// Its place in the list, and whether that is the cannon which the file's last answer is for.
std::pair<std::size_t, bool> choose_cannon(const JsonView& root, const std::string& wanted,
                                           std::vector<Diagnostic>& warnings) {
  constexpr std::size_t most_listed = 20;
  const JsonView list = root.at("CannonSettings");
  if (list.size() == 0) {
    list.fail("no_cannon_listed", "The list is empty. Save a cannon in the other tool first.");
  }
  const auto named = [&](const std::string& name) -> std::optional<std::size_t> {
    for (std::size_t index = 0; !name.empty() && index < list.size(); ++index) {
      if (same_key(text_or_empty(list.item(index), "CannonName"), name)) {
        return index;
      }
    }
    return std::nullopt;
  };
  std::vector<std::string> labels;
  for (std::size_t index = 0; index < std::min(list.size(), most_listed); ++index) {
    const std::string name = excerpt(text_or_empty(list.item(index), "CannonName"));
    labels.push_back(std::to_string(index + 1) + (name.empty() ? "" : " \"" + name + "\""));
  }

  const std::size_t selected = named(text_or_empty(root, "SelectedCannon")).value_or(0);
  if (wanted.empty()) {
    if (list.size() > 1) {
      warnings.push_back(
          diagnostic("several_cannons",
                     "The file has several cannons: {cannons}. This is number {number}; choose "
                     "another by its name or number.",
                     {{"cannons", joined(labels)}, {"number", std::to_string(selected + 1)}}));
    }
    return {selected, true};
  }
  std::optional<std::size_t> chosen = named(wanted);
  for (std::size_t index = 0; !chosen && index < list.size(); ++index) {
    chosen = wanted == std::to_string(index + 1) ? std::optional(index) : std::nullopt;
  }
  if (!chosen) {
    refuse("no_such_cannon", "The file has no cannon \"{cannon}\". Choose one of these: {cannons}.",
           {{"cannon", excerpt(wanted)}, {"cannons", joined(labels)}});
  }
  return {*chosen, *chosen == selected};
}

void read_last_answer(const JsonView& root, FourCorners& layout) {
  layout.red.last = count(root, "RedTNT");
  layout.blue.last = count(root, "BlueTNT");
  const std::string direction = text_or_empty(root, "Direction");
  for (const std::string_view name : facing_names) {
    if ((layout.red.last > 0 || layout.blue.last > 0) && same_key(name, direction)) {
      layout.last_direction = parse_facing(name);
    }
  }
}

constexpr std::string_view older_games = "Version111To1211";
constexpr std::string_view newer_games = "Version1212Plus";

void check_game(const JsonView& cannon, const Destination& destination, Imported& imported) {
  const std::string version = text_or_empty(cannon, "GameVersion");
  const bool newer = destination.rules.pearl_moves_after_drag;
  if (version == (newer ? older_games : newer_games)) {
    imported.warnings.push_back(diagnostic(
        "import_other_game",
        "The file says {version}, but pearls fly differently in {game}. Check the game version.",
        {{"version", version}, {"game", to_string(imported.scene.game)}}));
  }
}

}  // namespace

bool is_pearl_calculator(const JsonView& root) {
  return root.find("CannonSettings") || root.find("Pearl") ||
         std::ranges::any_of(corner_keys, [&](auto key) { return root.find(key).has_value(); });
}

std::optional<GameVersion> pearl_calculator_game(const JsonView& root, const std::string& cannon,
                                                 std::vector<Diagnostic>& warnings) {
  std::vector<Diagnostic> told_later;
  const std::optional<JsonView> list = root.find("CannonSettings");
  const std::string range = text_or_empty(
      list ? list->item(choose_cannon(root, cannon, told_later).first) : root, "GameVersion");
  if (range != older_games && range != newer_games) {
    return std::nullopt;
  }
  const GameVersion game = range == older_games ? GameVersion{1, 21, 1} : GameVersion{1, 21, 11};
  warnings.push_back(diagnostic(
      "game_from_range", "The file says {version}, so {game} was taken. For another, give --game.",
      {{"version", range}, {"game", to_string(game)}}));
  return game;
}

void read_pearl_calculator(const JsonView& root, const Destination& destination,
                           Imported& imported) {
  // "Version" cannot tell the forms apart: both have had one of three characters.
  const std::optional<JsonView> list = root.find("CannonSettings");
  imported.format = list ? ImportFormat::pearl_calculator_list : ImportFormat::pearl_calculator;
  const auto [index, selected] =
      list ? choose_cannon(root, destination.options.cannon, imported.warnings)
           : std::pair<std::size_t, bool>{0, true};
  const JsonView cannon = list ? list->item(index) : root;
  for (std::size_t other = 0; list && other < list->size(); ++other) {
    if (other != index) {
      list->item(other).count_as_read();
    }
  }
  static_cast<void>(root.find("Version"));

  FourCorners layout = read_layout(cannon);
  if (selected) {
    read_last_answer(root, layout);
  }
  if (const std::optional<JsonView> last = root.find("Destination")) {
    const Vec3 target{coordinate(*last, "X"), 0, coordinate(*last, "Z")};
    last->count_as_read();
    // The tools save 0, 0 when they were never aimed.
    imported.target = target == Vec3{} ? std::nullopt : std::optional(Target{target, true});
  }
  if (imported.scene.description.empty()) {
    imported.scene.description = excerpt(text_or_empty(cannon, "CannonName"));
  }
  check_game(cannon, destination, imported);
  set_four_corners(std::move(layout), destination, imported);
}

}  // namespace tntaim::imports
