#include "tntaim/saved_world.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/minecraft/region_file.hpp"
#include "io/minecraft/saved_chunk.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim {
namespace {

namespace fs = std::filesystem;
using imports::RegionFile;

constexpr const char* less_terrain = "Narrow the dials, or lower --ticks.";

fs::path region_folder(const fs::path& folder, Dimension dimension) {
  struct Names {
    const char* from_26;
    const char* earlier;
  };
  constexpr std::array<Names, 3> all_names{
      {{"overworld", ""}, {"the_nether", "DIM-1"}, {"the_end", "DIM1"}}};
  const Names names = all_names.at(static_cast<std::size_t>(dimension));

  std::error_code error;
  std::vector<fs::path> candidates{folder / "dimensions" / "minecraft" / names.from_26 / "region",
                                   folder / names.earlier / "region"};
  const fs::path name = fs::canonical(folder, error).filename();
  if (name == names.from_26 || name == names.earlier) {
    candidates.push_back(folder / "region");
  }
  if (name == "region") {
    candidates.push_back(folder);
  }
  for (const fs::path& candidate : candidates) {
    if (fs::is_directory(candidate, error)) {
      return candidate;
    }
  }
  refuse("no_saved_world",
         "{folder} has no region folder for {dimension}. Give the folder of a Java Edition world, "
         "the one that holds level.dat.",
         {{"folder", printable(path_text(folder))}, {"dimension", names.from_26}});
}

/// Says in which file, and where in it, `work` was refused.
template <typename Work>
auto naming_place(Chunk chunk, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(located(error.diagnostic(), imports::region_file_name(chunk) + ", chunk " +
                                                     std::to_string(chunk.x) + " " +
                                                     std::to_string(chunk.z)));
  }
}

}  // namespace

struct SavedWorld::State {
  fs::path folder;
  imports::SavedBlocks blocks;
  World world = World::unknown();
  std::int64_t asked = 0;
  std::int64_t columns = 0;
  std::int64_t sections = 0;
  std::int64_t unpacked_bytes = 0;

  [[nodiscard]] RegionFile open(Chunk chunk) const {
    return naming_place(chunk, [&] { return RegionFile::open(folder, chunk); });
  }

  Column read(RegionFile& region, Chunk chunk) {
    const std::string data = naming_place(chunk, [&] { return region.read(chunk); });
    unpacked_bytes += std::ssize(data);
    if (unpacked_bytes > limits::world_unpacked_bytes) {
      imports::refuse_over_limit("bytes to unpack from the world", limits::world_unpacked_bytes,
                                 less_terrain);
    }
    Column column = naming_place(chunk, [&] { return imports::read_chunk(data, blocks); });
    sections += std::ranges::count_if(column.sections, [](auto& held) { return held != nullptr; });
    if (sections > limits::sections) {
      imports::refuse_over_limit("sections to read from the world", limits::sections, less_terrain);
    }
    return column;
  }
};

SavedWorld::SavedWorld(const fs::path& folder, Dimension dimension, BlockSet blocks)
    : state_(std::make_unique<State>(
          State{region_folder(folder, dimension), imports::SavedBlocks(blocks)})) {}

SavedWorld::~SavedWorld() = default;
SavedWorld::SavedWorld(SavedWorld&&) noexcept = default;
SavedWorld& SavedWorld::operator=(SavedWorld&&) noexcept = default;

const World& SavedWorld::world() const { return state_->world; }

std::vector<Diagnostic> SavedWorld::warnings() const { return state_->blocks.warnings(); }

void SavedWorld::load(std::span<const Chunk> chunks) {
  state_->asked += std::ssize(chunks);
  if (state_->asked > limits::world_columns_asked) {
    imports::refuse_over_limit("chunks on the shots' way", limits::world_columns_asked,
                               "Lower --ticks, or aim without --world.");
  }
  std::map<std::string, std::vector<Chunk>> by_region;
  for (const Chunk chunk : chunks) {
    by_region[imports::region_file_name(chunk)].push_back(chunk);
  }
  // The headers alone tell how much there is, so that too much is refused at once.
  std::int64_t columns = state_->columns;
  for (const auto& [name, wanted] : by_region) {
    const RegionFile region = state_->open(wanted.front());
    columns += std::ranges::count_if(wanted, [&](Chunk chunk) { return region.has(chunk); });
  }
  if (columns > limits::world_columns) {
    imports::refuse_over_limit("chunks to read from the world", limits::world_columns,
                               less_terrain);
  }
  state_->columns = columns;

  std::vector<std::pair<Chunk, Column>> loaded;
  for (const auto& [name, wanted] : by_region) {
    RegionFile region = state_->open(wanted.front());
    for (const Chunk chunk : wanted) {
      loaded.emplace_back(
          chunk, region.has(chunk) ? state_->read(region, chunk) : Column{ColumnStatus::unloaded});
    }
  }
  state_->world = state_->world.with_columns(std::move(loaded));
}

}  // namespace tntaim
