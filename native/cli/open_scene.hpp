/// What the commands that run a scene share: opening and placing it, and its terrain.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/busy.hpp"
#include "cli/commands.hpp"
#include "cli/read_cannon.hpp"
#include "cli/terrain.hpp"
#include "solve/terrain_loop.hpp"
#include "tntaim/cannon.hpp"

namespace tntaim::cli {

/// A scene made ready to run.
class OpenScene {
 public:
  OpenScene(const SceneArgs& args, const Console& console, Need need = Need::shot);
  ~OpenScene() = default;
  OpenScene(const OpenScene&) = delete;
  OpenScene& operator=(const OpenScene&) = delete;
  OpenScene(OpenScene&&) = delete;
  OpenScene& operator=(OpenScene&&) = delete;

  [[nodiscard]] const Cannon& cannon() const { return *cannon_; }
  [[nodiscard]] int ticks() const { return ticks_; }
  [[nodiscard]] bool intact() const { return intact_; }

  /// The default setting, changed by each --set.
  [[nodiscard]] const Setting& setting() const { return setting_; }
  /// For each dial, the value that a --set gave it.
  [[nodiscard]] const std::vector<std::optional<int>>& held() const { return held_; }

  /// Returns `work(cannon())`, once the terrain lacks nothing that it looked at. The
  /// console is `Busy` meanwhile.
  template <typename Work>
  auto run(const Work& work) {
    try {
      const Busy busy(console_);
      auto result = loop_.run(start_of(cannon().scene()), [&] { return work(cannon()); });
      result.warnings.insert(result.warnings.end(), terrain_.warnings.begin(),
                             terrain_.warnings.end());
      return result;
    } catch (const InputError& error) {
      refuse_in(name_, error);
    }
  }

 private:
  void hold_dial(const std::string& assignment);

  Console console_;
  std::string name_;
  int ticks_;
  bool intact_;
  TerrainSource terrain_;
  /// It has no budget, since a saved world refuses by itself what is too much.
  TerrainLoop loop_;
  std::optional<Cannon> cannon_;
  Setting setting_;
  std::vector<std::optional<int>> held_;
};

}  // namespace tntaim::cli
