/// Collects what makes a run less than certain, each thing once.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "tntaim/block.hpp"

namespace tntaim {

class Warnings {
 public:
  /// The tick that the next warnings are about.
  int tick = 0;

  void not_modelled(Cell cell, const Block& block);
  void overlooked(Cell cell);
  void chained_tnt(Cell cell);
  void undermined(Cell cell, const Block& block);
  void dammed(Cell cell, const Block& block);
  void reacted(Cell cell, const Block& block);
  void lazy_chunk(Cell cell);
  void frozen(Cell cell);
  void unchecked(Cell cell);
  void left_world();
  void tnt_limit(int allowed);

  /// A blast may or may not have broken this block, which the run keeps.
  void doubt(Cell cell, const Block& block);
  void settle(Cell cell) { doubtful_.erase(cell); }
  [[nodiscard]] bool has_doubts() const { return !doubtful_.empty() && !doubt_told_; }
  /// The block in that cell stopped an entity or a ray.
  void relied_on(Cell cell, const Block& block);

  [[nodiscard]] const std::vector<Diagnostic>& list() const { return warnings_; }

  /// Once for each code and block. `code` must outlive this. `pattern` may mention {tick}, {cell}
  /// and {block}.
  void tell(std::string_view code, std::string_view pattern, Cell cell, std::string_view block = {},
            Args more = {});

 private:
  std::vector<Diagnostic> warnings_;
  std::set<std::pair<std::string_view, std::string>> told_;
  std::set<Cell> doubtful_;
  bool doubt_told_ = false;
};

}  // namespace tntaim
