/// Block states as files hold them: from any release, and from mods.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "io/minecraft/nbt.hpp"
#include "tntaim/block.hpp"

namespace tntaim::imports {

class SavedBlocks {
 public:
  explicit SavedBlocks(BlockSet set) : set_(set) {}

  /// The nearest thing in our table. An unknown block is stone, and an unknown property is left
  /// at its default; both are warned of.
  const BlockRef& find(std::string_view state);
  /// The palette of a chunk section or of a Litematica region.
  std::vector<BlockRef> palette(const Nbt& list);
  [[nodiscard]] std::vector<Diagnostic> warnings() const;

 private:
  BlockRef nearest(std::string_view state);
  BlockRef with_known_properties(const std::string& name,
                                 const std::vector<std::string>& properties);

  BlockSet set_;
  int guesses_ = 0;
  std::map<std::string, BlockRef, std::less<>> found_;
  std::set<std::string> unknown_blocks_;
  std::set<std::string> unknown_properties_;
};

}  // namespace tntaim::imports
