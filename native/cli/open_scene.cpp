#include "cli/open_scene.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cannon/spelling.hpp"

namespace tntaim::cli {

OpenScene::OpenScene(const SceneArgs& args, const Console& console, Need need)
    : console_(console), name_(source_name(args.file)), ticks_(args.ticks), intact_(args.intact) {
  std::vector<Diagnostic> warnings;
  Scene scene = read_cannon(args, need, console, warnings);
  if (args.origin || args.facing || args.mirror) {
    const Placement placement{args.origin.value_or(scene.origin.value_or(Cell{})),
                              args.facing.value_or(scene.facing.value_or(Facing::east)),
                              args.mirror};
    scene = within(name_, [&] { return place(scene, placement); });
  }
  terrain_ = open_terrain(args.terrain, scene);
  terrain_.warnings.insert(terrain_.warnings.begin(), warnings.begin(), warnings.end());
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
  const auto [name, value] = dial_and_value(cannon(), assignment);
  const std::size_t dial = turn_dial(cannon(), setting_, name, value);
  held_[dial] = setting_[dial];
}

}  // namespace tntaim::cli
