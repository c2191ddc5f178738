#include "cli/open_scene.hpp"

#include <algorithm>
#include <thread>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

constexpr int most_threads = 256;

/// A file of that name wins over a bundled example.
std::string scene_bytes(const std::string& name, const Console& console) {
  std::error_code ignored;
  const std::filesystem::path file = path_from_utf8(name);
  const bool is_there = std::filesystem::exists(file, ignored);
  if (name == "-" || file.has_parent_path() ||
      (is_there && !std::filesystem::is_directory(file, ignored))) {
    return console.read(name, limits::scene_bytes);
  }
  std::vector<std::string> names;
  for (const Example& example : examples()) {
    if (example.name == lower_case(name)) {
      return std::string(example.text);
    }
    names.emplace_back(example.name);
  }
  if (is_there) {
    return console.read(name, limits::scene_bytes);
  }
  refuse("no_such_scene",
         "{file}: there is no such file. Check its name and folder, or name a bundled example, "
         "such as \"{nearest}\"; tntaim examples lists them.",
         {{"file", printable(name)}, {"nearest", nearest_word(path_text(file.stem()), names)}});
}

std::optional<Placement> placement_of(const Arguments& arguments, const Scene& scene) {
  if (!arguments.has("--origin") && !arguments.has("--facing") && !arguments.has("--mirror")) {
    return std::nullopt;
  }
  return Placement{
      arguments.parsed("--origin", parse_cell).value_or(scene.origin.value_or(Cell{})),
      arguments.parsed("--facing", parse_facing).value_or(scene.facing.value_or(Facing::east)),
      arguments.has("--mirror")};
}

GameVersion parse_game(const std::string& text) {
  return parse_game_version(trimmed(ascii_folded(text)));
}

/// Runs `work`, and puts the file's name before its error.
template <typename Work>
auto in_file(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    Arguments::refuse_in(name, error);
  }
}

}  // namespace

Option scene_argument() {
  return {"FILE", "", "A scene file, - for standard input, or an example's name", true};
}

Options run_options() {
  return Options{{"--ticks", "N", "Stop after this many game ticks (1000)"},
                 {"--intact", "", "Leave every block in place, whatever blasts would break"},
                 {"--origin", "X Y Z", "Move the scene so that its origin is this block"},
                 {"--facing", "WAY", "Turn the scene to fire north, east, south or west"},
                 {"--mirror", "", "Swap the scene's left and right"},
                 {"--game", "VERSION", "Use this game version, not the scene's"},
                 {"--server", "KIND", "Use vanilla, spigot or paper, not the scene's"}} +
         terrain_options();
}

Option set_option() {
  return {"--set", "DIAL=VALUE", "Turn a dial; may be repeated. 20rt is 20 redstone ticks", false,
          true};
}

Option threads_option() { return {"--threads", "N", "Use this many threads (one for each core)"}; }

int thread_count(const Arguments& arguments) {
  const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  return arguments.whole("--threads", 1, most_threads).value_or(std::clamp(cores, 1, most_threads));
}

OpenScene::OpenScene(const Arguments& arguments, const Console& console)
    : name_(arguments.text("FILE") == "-" ? "standard input" : arguments.text("FILE")),
      ticks_(arguments.whole("--ticks", 0, limits::ticks).value_or(PredictOptions{}.ticks)),
      intact_(arguments.has("--intact")) {
  const std::string bytes = scene_bytes(arguments.text("FILE"), console);
  Scene scene = in_file(name_, [&] { return read_scene(bytes); });
  scene.game = arguments.parsed("--game", parse_game).value_or(scene.game);
  scene.server = arguments.parsed("--server", parse_server).value_or(scene.server);
  if (const std::optional<Placement> placement = placement_of(arguments, scene)) {
    scene = in_file(name_, [&] { return place(scene, *placement); });
  }
  terrain_ = open_terrain(arguments, scene);
  cannon_ = in_file(name_, [&] { return Cannon(std::move(scene), terrain_.world); });
  setting_ = cannon().default_setting();
  held_.resize(setting_.size());
  for (const std::string& assignment : arguments.all("--set")) {
    in_file(name_ + ": --set " + excerpt(assignment), [&] { turn_dial(assignment); });
  }
}

void OpenScene::turn_dial(const std::string& assignment) {
  const std::vector<Dial>& dials = cannon().dials();
  // Names may themselves be full-width, or hold an equals sign; so first try them as they are.
  for (const std::string& text : {assignment, ascii_folded(assignment)}) {
    for (std::size_t equals = text.find('='); equals != std::string::npos;
         equals = text.find('=', equals + 1)) {
      const std::string_view name = trimmed(std::string_view(text).substr(0, equals));
      auto dial = std::ranges::find(dials, name, &Dial::name);
      if (dial == dials.end()) {
        dial = std::ranges::find_if(
            dials, [&](const Dial& one) { return lower_case(one.name) == lower_case(name); });
      }
      if (dial != dials.end()) {
        const std::string value = text.substr(equals + 1);
        cannon().set(setting_, dial->name,
                     trimmed(dial->kind == DialKind::mode ? value : ascii_folded(value)));
        const auto index = static_cast<std::size_t>(dial - dials.begin());
        held_[index] = setting_[index];
        return;
      }
    }
  }
  const std::size_t equals = assignment.find('=');
  if (equals != std::string::npos) {
    // The cannon refuses it, and names its nearest dial.
    cannon().set(setting_, assignment.substr(0, equals), assignment.substr(equals + 1));
  }
  refuse("bad_assignment", "give a dial and its value, as in --set {example}.",
         {{"example", (dials.empty() ? "DIAL" : dials.front().name) + "=VALUE"}});
}

bool OpenScene::load(std::span<const Chunk> missing) {
  if (missing.empty() || !terrain_.load) {
    return false;
  }
  terrain_.world = terrain_.load(terrain_.world, missing, terrain_.warnings);
  cannon_ = Cannon(cannon().scene(), terrain_.world);
  return true;
}

}  // namespace tntaim::cli
