/// One small machine in every format of schematic, for the tests and as the fuzzers' first inputs.
#pragma once

#include <string>
#include <vector>

#include "io/samples.hpp"

namespace tntaim::test {

namespace nbt {

inline Tag ints(Cell cell) {
  return {11,
          big_endian(3, 4) + big_endian(cell.x, 4) + big_endian(cell.y, 4) + big_endian(cell.z, 4)};
}
inline Tag int_list(Cell cell) { return list({int32(cell.x), int32(cell.y), int32(cell.z)}); }
inline Members with(Members members, const Members& more) {
  members.insert(members.end(), more.begin(), more.end());
  return members;
}
inline Members xyz(Cell cell) {
  return {{"x", int32(cell.x)}, {"y", int32(cell.y)}, {"z", int32(cell.z)}};
}

}  // namespace nbt

/// `cells` are numbers and data values, X fastest, then Z, then Y.
inline std::string numbered(Cell size, const std::vector<std::pair<int, int>>& cells,
                            const nbt::Members& more = {}) {
  using namespace nbt;
  std::string numbers;
  std::string data;
  for (const auto& [number, value] : cells) {
    numbers.push_back(static_cast<char>(number));
    data.push_back(static_cast<char>(value));
  }
  return file(with({{"Width", int16(size.x)},
                    {"Height", int16(size.y)},
                    {"Length", int16(size.z)},
                    {"Materials", text("Alpha")},
                    {"Blocks", bytes(numbers)},
                    {"Data", bytes(data)}},
                   more),
              "Schematic");
}

/// Eastward: a button, on a dispenser with 3 TNT; a hopper with a pearl in its third slot; a
/// comparator that has stored 7. As Sponge 1, 2 and 3, Litematica, a structure, and numbered.
/// Those that name a game name 1.21.4. `more` is added to Litematica's region.
inline std::vector<std::string> machine_samples(const nbt::Members& more = {}) {
  using namespace nbt;
  const auto stack = [](int slot, const char* id, const char* key, Tag count) {
    return Members{
        {"Items",
         list({compound({{"Slot", int8(slot)}, {"id", text(id)}, {key, std::move(count)}})})}};
  };
  const std::vector<Members> data{{},
                                  stack(4, "minecraft:tnt", "count", int32(3)),
                                  stack(2, "minecraft:ender_pearl", "Count", int8(1)),
                                  {{"OutputSignal", int32(7)}}};
  const auto entities = [&](const auto& members_for) {
    std::vector<Tag> all;
    for (int x = 0; x < std::ssize(data); ++x) {
      all.push_back(compound(members_for(Cell{x, 0, 0}, data[static_cast<std::size_t>(x)])));
    }
    return list(all);
  };
  const Tag placed = entities([](Cell at, const Members& own) { return with(xyz(at), own); });
  const Tag flat =
      entities([](Cell at, const Members& own) { return with({{"Pos", ints(at)}}, own); });
  const Tag nested = entities([](Cell at, const Members& own) {
    return Members{{"Pos", ints(at)}, {"Data", compound(own)}};
  });
  const Tag listed = entities([](Cell at, const Members& own) {
    return Members{{"pos", int_list(at)}, {"state", int32(at.x)}, {"nbt", compound(own)}};
  });

  const Members sides{{"Width", int16(4)}, {"Height", int16(1)}, {"Length", int16(1)}};
  const Members game{{"DataVersion", int32(4189)}};
  const Tag states = compound({{"minecraft:stone_button[facing=west]", int32(0)},
                               {"minecraft:dispenser[facing=up]", int32(1)},
                               {"minecraft:hopper[facing=down]", int32(2)},
                               {"minecraft:comparator[facing=south]", int32(3)}});
  const Tag cells = bytes({0, 1, 2, 3});
  const Tag palette = list({block("minecraft:stone_button", {{"facing", text("west")}}),
                            block("minecraft:dispenser", {{"facing", text("up")}}),
                            block("minecraft:hopper", {{"facing", text("down")}}),
                            block("minecraft:comparator", {{"facing", text("south")}})});
  const Tag region = compound(with({{"Position", compound(xyz({8, 0, 0}))},
                                    {"Size", compound(xyz({-4, 1, 1}))},
                                    {"BlockStatePalette", palette},
                                    {"BlockStates", packed({0, 1, 2, 3}, 2, false)},
                                    {"TileEntities", placed}},
                                   more));
  const Members old_sponge = with(sides, {{"Palette", states}, {"BlockData", cells}});
  const Tag holder = compound({{"Palette", states}, {"Data", cells}, {"BlockEntities", nested}});
  return {
      file(with(old_sponge, {{"Version", int32(1)}, {"TileEntities", flat}}), "Schematic"),
      file(with(with(old_sponge, game), {{"Version", int32(2)}, {"BlockEntities", flat}}),
           "Schematic"),
      file({{"Schematic",
             compound(with(with(sides, game), {{"Version", int32(3)}, {"Blocks", holder}}))}}),
      file({{"Version", int32(7)},
            {"MinecraftDataVersion", int32(4189)},
            {"Regions", compound({{"a", region}})}}),
      file(with(game, {{"size", int_list({4, 1, 1})}, {"palette", palette}, {"blocks", listed}})),
      numbered({4, 1, 1}, {{77, 2}, {23, 1}, {154, 0}, {149, 0}}, {{"TileEntities", placed}})};
}

}  // namespace tntaim::test
