#include "cli/open_scene.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cannon/spelling.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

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

}  // namespace

OpenScene::OpenScene(const SceneArgs& args, const Console& console)
    : name_(args.file == "-" ? "standard input" : args.file),
      ticks_(args.ticks),
      intact_(args.intact) {
  const std::string bytes = scene_bytes(args.file, console);
  Scene scene = within(name_, [&] { return read_scene(bytes); });
  scene.game = args.game.value_or(scene.game);
  scene.server = args.server.value_or(scene.server);
  if (args.origin || args.facing || args.mirror) {
    const Placement placement{args.origin.value_or(scene.origin.value_or(Cell{})),
                              args.facing.value_or(scene.facing.value_or(Facing::east)),
                              args.mirror};
    scene = within(name_, [&] { return place(scene, placement); });
  }
  terrain_ = open_terrain(args.terrain, scene);
  cannon_ = within(name_, [&] { return Cannon(std::move(scene), terrain_.world); });
  if (terrain_.load) {
    loop_ = TerrainLoop(terrain_.world, [this](const std::vector<Chunk>& missing) {
      World grown = terrain_.load(loop_.world(), missing, terrain_.warnings);
      cannon_ = Cannon(cannon().scene(), grown);
      return grown;
    });
  }
  setting_ = cannon().default_setting();
  held_.resize(setting_.size());
  for (const std::string& assignment : args.set) {
    within(name_ + ": --set " + excerpt(assignment), [&] { hold_dial(assignment); });
  }
}

void OpenScene::hold_dial(const std::string& assignment) {
  const std::optional<std::size_t> dial = turn_dial(cannon(), setting_, assignment);
  if (!dial) {
    const std::vector<Dial>& dials = cannon().dials();
    refuse("bad_assignment", "give a dial and its value, as in --set {example}.",
           {{"example", (dials.empty() ? "DIAL" : dials.front().name) + "=VALUE"}});
  }
  held_[*dial] = setting_[*dial];
}

}  // namespace tntaim::cli
