#include "physics/run_context.hpp"

namespace tntaim {
namespace {

BlockRef plain_box(double height) {
  const Box box{{0, 0, 0}, {1, height, 1}};
  return make_block({.state = "box", .boxes = {box}, .outline = {box}});
}

}  // namespace

const Block& full_cube() {
  static const BlockRef cube = plain_box(1);
  return *cube;
}

const Block& shape_for(const Block& block, const Motion& motion) {
  if (block.behaviour != Behaviour::powder_snow) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the world owns every block.
    return block;
  }
  static const BlockRef packed_snow = plain_box(0.9F);
  if (motion.fallen > 2.5F) {
    return *packed_snow;
  }
  return motion.kind == EntityKind::sand ? full_cube() : *air_block();
}

}  // namespace tntaim
