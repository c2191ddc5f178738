/// A region file: up to 32 x 32 chunks, each packed by itself.
#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <string>

#include "tntaim/geometry.hpp"

namespace tntaim::imports {

/// "r.-1.0.mca".
std::string region_file_name(Chunk chunk);

class RegionFile {
 public:
  /// A chunk too large for the file is looked for in `folder`.
  RegionFile(std::unique_ptr<std::istream> file, std::filesystem::path folder);
  /// The one that would hold `chunk`. If there is none, it has no chunks.
  static RegionFile open(const std::filesystem::path& folder, Chunk chunk);

  [[nodiscard]] bool has(Chunk chunk) const { return location(chunk) != 0; }
  /// The unpacked NBT data of a chunk that it has.
  std::string read(Chunk chunk);

 private:
  [[nodiscard]] std::uint64_t location(Chunk chunk) const;

  std::unique_ptr<std::istream> file_;
  std::filesystem::path folder_;
  std::string locations_;
};

}  // namespace tntaim::imports
