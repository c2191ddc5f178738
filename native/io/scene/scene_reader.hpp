/// Reads a scene, or a part of one, that stands inside another JSON document.
#pragma once

#include "io/scene/json.hpp"
#include "tntaim/scene.hpp"

namespace tntaim {

Scene read_scene(const JsonView& object);

/// `physics`, with the settings of `object` changed. Keys may be spelt as in the servers' own
/// files: "max-tnt-per-tick", "fixes.tnt-entity-height-nerf".
Physics read_physics(const JsonView& object, Physics physics = {});
/// Likewise, for one setting typed as "KEY=VALUE".
Physics with_physics_setting(Physics physics, std::string_view assignment);

}  // namespace tntaim
