/// A stand-in for a host that watches shots. The engine moves its entities, so these tests show
/// what is worked out from a recording, and nothing about the game.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "tntaim/format.hpp"
#include "tntaim/observed.hpp"

namespace tntaim::test {

/// The shot's tick 0 is the server's tick 5,000.
inline constexpr std::int64_t server_tick = 5000;

/// What a host sees of these tracks. Ids count from `first_id` in the order of spawning.
inline std::vector<Frame> frames_of(std::vector<Track> tracks, std::int64_t first_id = 1) {
  std::ranges::stable_sort(tracks, {}, [](const Track& track) { return track.path.front().tick; });
  std::map<int, Frame> by_tick;
  std::int64_t id = first_id;
  for (const Track& track : tracks) {
    for (const PathPoint& state : track.path) {
      const Sample sample{id, track.entity,  state.position, state.velocity, state.fuse,
                          4,  state.grounded};
      if (&state == &track.path.front()) {
        by_tick[state.tick + 1].spawned.push_back(sample);
      } else if (&state == &track.path.back() && track.end.event != Event::running) {
        by_tick[state.tick].gone.push_back(sample);
      } else {
        by_tick[state.tick].entities.push_back(sample);
      }
    }
    ++id;
  }
  std::vector<Frame> frames;
  for (auto& [tick, frame] : by_tick) {
    frame.tick = server_tick + tick;
    frames.push_back(std::move(frame));
  }
  return frames;
}

/// Every flight of the default setting, with the kicks of this seed.
inline std::vector<Track> fired(const Scene& scene, std::optional<std::uint64_t> seed = 1,
                                int ticks = 1000) {
  const Cannon cannon(scene);
  return predict(cannon, cannon.default_setting(),
                 {.ticks = ticks, .paths = Paths::all, .seed = seed})
      .entities;
}

inline Scene stage_of(Scene scene) {
  scene.groups.clear();
  scene.body.reset();
  return scene;
}

inline Recording watched(const Scene& scene, std::optional<std::uint64_t> seed = 1) {
  return {stage_of(scene), frames_of(fired(scene, seed))};
}

/// The bundled cannon, with its dials' defaults at these values.
inline Scene shaft(int charges, int delay) {
  Scene scene = example_scene("shaft");
  scene.groups.at(0).count.dial->initial = charges;
  scene.groups.at(1).tick.dial->initial = delay;
  return scene;
}

}  // namespace tntaim::test
