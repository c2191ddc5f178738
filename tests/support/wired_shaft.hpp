#pragma once

#include "support/recorded_cases.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {

/// The recorded `shaft-12-40`, with dials: its charges from the bottom up, and the shot's delay.
inline Scene wired_shaft() {
  Scene scene = read_scene(recorded_machine("shaft-12-40")["scene"].dump());
  MachineDial charges{"charges", MachineDialKind::dispensers};
  for (int y = 64; y <= 70; ++y) {
    charges.cells.insert(charges.cells.end(), {{-1, y, 0}, {0, y, -1}, {0, y, 1}});
  }
  scene.dials = {
      charges,
      {"delay",
       MachineDialKind::repeaters,
       {{-3, 65, -7}, {-1, 65, -9}, {1, 65, -9}, {3, 65, -7}, {3, 65, -4}, {3, 65, -2}}}};
  scene.payload = {{3, 65, -1}};
  scene.body = {{-5, 63, -9}, {4, 70, 3}};
  return scene;
}

}  // namespace tntaim::test
