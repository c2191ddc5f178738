/// The changes that a builder can make to a cannon by command. Each throws `InputError`; whether
/// the result makes sense as a whole is left to `Cannon`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tntaim/cannon.hpp"

namespace tntaim {

/// A learned cannon is then no longer tied to its world.
Scene moved(const Scene& scene, const Placement& placement);
/// Turned toward the target, with the back of its body two blocks before the feet.
Placement placement_before(const Scene& scene, Vec3 feet, Vec3 target);

/// For a group or a dial.
void require_plain_name(const std::string& name);
/// Or, in a machine, a dial.
Scene with_group_renamed(Scene scene, std::string_view group, const std::string& name);

/// `dial` is "GROUP.count" or "GROUP.tick"; a fixed value becomes a dial.
Scene with_range(Scene scene, std::string_view dial, int min, int max, int step);

/// The range then reaches up to the sum of them all. None offers every count again.
Scene with_switches(Scene scene, std::string_view dial, std::vector<int> switches);

}  // namespace tntaim
