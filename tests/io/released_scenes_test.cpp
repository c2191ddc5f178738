#include <catch2/catch_test_macros.hpp>

#include "base/files.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {

TEST_CASE("a scene that the first release saved opens whole, and is saved as it was") {
  int scenes = 0;
  for (const auto& file : std::filesystem::directory_iterator("tests/released/scenes")) {
    CAPTURE(file.path());
    const Cannon cannon(read_scene_file(file.path()));
    CHECK(write_scene(cannon.scene()) == read_file(file.path(), 1 << 20));
    ++scenes;
  }
  CHECK(scenes == 9);
}

}  // namespace tntaim::test
