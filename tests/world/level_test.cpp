#include "world/level.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <random>

namespace tntaim::test {
namespace {

World stone_floor() {
  const World::Fill fill{{{-20, 0, -20}, {20, 0, 20}}, find_block("stone")};
  return World().with_blocks({&fill, 1});
}

const Section* section_at(Level& level, Cell cell) {
  const Section* found = nullptr;
  level.for_each_section({cell, cell}, [&](const Section& own, const CellRange&) { found = &own; });
  return found;
}

}  // namespace

TEST_CASE("A level copies a section at its first write, and again only after it was saved") {
  const World world = stone_floor();
  Level level(world);
  const Cell floor{1, 0, 1};
  const Section* shared = section_at(level, floor);
  level.set({1, 1, 1}, find_block("sand"));
  const Section* own = section_at(level, floor);
  CHECK(own != shared);
  level.set({2, 1, 1}, find_block("gravel"));
  CHECK(section_at(level, floor) == own);

  const EditsRef saved = level.save();
  CHECK(saved->sections.at({0, 0, 0}).get() == own);
  CHECK(level.save() == saved);
  level.set({1, 1, 1}, air_block());
  CHECK(section_at(level, floor) != own);
  CHECK(own->at({1, 1, 1}).state == "sand");
  CHECK(world.at({2, 1, 1}).air);

  level.restore(saved);
  CHECK(section_at(level, floor) == own);
  level.restore(nullptr);
  CHECK(section_at(level, floor) == shared);
}

TEST_CASE("Only a change that physics can tell revises a section's shapes") {
  const World world = stone_floor();
  Level level(world);
  const Cell cell{1, 1, 1};
  const CellRange near{cell, cell};
  const CellRange far{{-9, 0, -9}, {-1, 9, -1}};
  const auto changes_shape = [&](const char* from, const char* to) {
    level.set(cell, find_block(from));
    const std::uint32_t before = level.revision();
    const std::uint32_t any = level.revision({0, 0, 0}).any;
    level.set(cell, find_block(to));
    CHECK(level.revision({0, 0, 0}).any > any);
    CHECK(level.same_shapes(before, far));
    return !level.same_shapes(before, near);
  };
  CHECK_FALSE(changes_shape("redstone_wire[power=0]", "redstone_wire[power=15]"));
  CHECK_FALSE(changes_shape("dispenser[triggered=false]", "dispenser[triggered=true]"));
  CHECK(changes_shape("oak_trapdoor[open=false]", "oak_trapdoor[open=true]"));
  CHECK(changes_shape("water[level=1]", "water[level=2]"));
  CHECK(changes_shape("stone", "obsidian"));

  const std::uint32_t before = level.revision();
  level.restore(nullptr);
  CHECK_FALSE(level.same_shapes(before, far));
  CHECK_FALSE(level.same_shapes(0, far));
  CHECK(level.same_shapes(level.revision(), near));
}

TEST_CASE("A level agrees with a plain map through writes, saves and restores") {
  const World world = stone_floor();
  Level level(world);
  const std::vector<BlockRef> blocks{
      air_block(),         find_block("cave_air"),       find_block("sand"),
      find_block("water"), hosted_block("mod:a", {}, 1), hosted_block("mod:b", {}, 1)};
  using Cells = std::map<Cell, bool>;
  Cells filled;
  std::vector<std::pair<EditsRef, Cells>> saved{{nullptr, {}}};
  std::mt19937 random(1);
  // These sections share their places in the level's table of recent ones.
  const auto coordinate = [&] { return static_cast<int>(random() % 3 * 128 + random() % 2) - 128; };
  for (int step = 0; step < 3000; ++step) {
    const Cell cell{coordinate(), coordinate() + 5, coordinate()};
    const auto known = filled.find(cell);
    REQUIRE(level.at(cell).air == (known == filled.end() || !known->second));
    if (random() % 40 == 0) {
      saved.emplace_back(level.save(), filled);
    } else if (random() % 60 == 0) {
      const auto& [edits, cells] = saved[random() % saved.size()];
      level.restore(edits);
      filled = cells;
    } else {
      const BlockRef& block = blocks[random() % blocks.size()];
      level.set(cell, block);
      filled[cell] = !block->air;
      REQUIRE((block->air || level.at(cell).state == block->state));
    }
  }
  Cells found;
  level.for_each_block(grown(CellRange{}, 1000), feature::any, [&](Cell cell, const Block&) {
    if (cell.y != 0) {
      found[cell] = true;
    }
  });
  std::erase_if(filled, [](const auto& entry) { return !entry.second; });
  CHECK((found == filled));
}

}  // namespace tntaim::test
