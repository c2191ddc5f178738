/// One thread's view of a world during a run: it sees the run's own changes, and notes what it
/// read.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "world/world_data.hpp"

namespace tntaim {

/// The sections that a run has changed. Immutable, so that a moment of the run can be kept.
struct Edits {
  std::map<Cell, SectionRef> sections;
  /// Encloses the world's blocks and those placed.
  CellRange bounds;
};
using EditsRef = std::shared_ptr<const Edits>;

struct Reads {
  static constexpr std::size_t most_missing = 4096;

  std::set<Chunk> missing{};
  std::unordered_set<Cell, PlaceHash> sections{};
  /// The result rests on the world as a whole, and not only on `sections`.
  bool whole_world = false;

  void add(const Reads& other);
  void add_missing(Chunk chunk);
  void add_section(Cell section);
};

/// Changes are numbered in rising order. These are the numbers of a section's latest ones.
struct SectionRevision {
  std::uint32_t any = 0;
  /// Of a change that an entity or a blast can tell: shape, fluid, resistance or behaviour.
  std::uint32_t shape = 0;
};

class Level {
 public:
  /// The world must outlive this.
  explicit Level(const World& world);
  // A copy would write to the sections of the original.
  Level(const Level&) = delete;
  Level(Level&&) = default;
  Level& operator=(const Level&) = delete;
  Level& operator=(Level&&) = default;
  ~Level() = default;

  [[nodiscard]] const Block& at(Cell cell) {
    const Section* found = section(section_of(cell));
    return found != nullptr ? found->at(cell) : *air_;
  }

  /// Calls `visit(section, cells)` with the part of `cells` that is not known to be air.
  template <typename Visit>
  void for_each_section(CellRange cells, const Visit& visit) {
    if (all_known_) {
      if (!cells.overlaps(bounds_)) {
        return;
      }
      cells = common(cells, bounds_);
    }
    const auto visit_filled_part = [&](Cell place) {
      if (const Section* found = section(place)) {
        const Cell first = first_cell_of(place);
        const CellRange filled{first + found->bounds().from, first + found->bounds().to};
        if (cells.overlaps(filled)) {
          visit(*found, common(cells, filled));
        }
      }
    };
    const CellRange places = sections_of(cells);
    if (places.from == places.to) {
      visit_filled_part(places.from);
    } else if (volume(places) <= most_sections_tried) {
      for_each_cell(places, visit_filled_part);
    } else {
      for (const Cell place : filled_sections(places)) {
        visit_filled_part(place);
      }
    }
  }

  /// Calls `visit(cell, block)` for the blocks with a wanted feature, in no promised order.
  template <typename Visit>
  void for_each_block(const CellRange& cells, Features wanted, const Visit& visit) {
    for_each_section(cells, [&](const Section& found, const CellRange& part) {
      if (has(found.features(), wanted)) {
        for_each_cell(part, [&](Cell cell) {
          const Block& block = found.at(cell);
          if (has(block.features, wanted)) {
            visit(cell, block);
          }
        });
      }
    });
  }

  /// Every feature of these cells, and perhaps more.
  [[nodiscard]] Features survey(const CellRange& cells) {
    if (all_known_ && !cells.overlaps(bounds_)) {
      return 0;
    }
    // A slow entity asks about the same cells tick after tick.
    if (surveyed_.revision != shape_revision_ || surveyed_.cells != cells) {
      survey_anew(cells);
    }
    unchecked_ |= surveyed_.unchecked;
    return surveyed_.features;
  }
  /// The same within `margin` of a segment, however long.
  [[nodiscard]] Features survey_along(Vec3 from, Vec3 to, double margin);

  /// Encloses every block.
  [[nodiscard]] const CellRange& bounds() const { return bounds_; }
  /// Every column is known, and every one ticks.
  [[nodiscard]] bool all_known() const { return all_known_; }
  /// There is no block anywhere.
  [[nodiscard]] bool is_void() const { return all_known_ && is_empty(bounds_); }
  [[nodiscard]] bool is_lazy(Chunk chunk) const;

  /// Sends no update. Only the first write to a section since `save` or `restore` copies it.
  void set(Cell cell, const BlockRef& block);
  void place(std::span<const Cell> cells, const BlockRef& block);
  /// The blocks as they are now; null if they are the world's own. It copies no section.
  [[nodiscard]] const EditsRef& save();
  /// Unless the blocks are those already, this counts as a change of every section.
  void restore(const EditsRef& edits);

  /// The number of the latest change of shape anywhere. It is never 0.
  [[nodiscard]] std::uint32_t revision() const { return shape_revision_; }
  [[nodiscard]] SectionRevision revision(Cell section) const;
  /// Whether physics finds these cells as they were when `revision()` was `since`.
  [[nodiscard]] bool same_shapes(std::uint32_t since, const CellRange& cells) const {
    return since == shape_revision_ || (since >= restored_at_ && sections_older(since, cells));
  }

  /// Whether a missing or unloaded column was read since the last call.
  bool take_unchecked() { return std::exchange(unchecked_, false); }
  [[nodiscard]] const Reads& reads() const { return reads_; }

 private:
  static constexpr double most_sections_tried = 1024;

  struct Written {
    /// Null once a snapshot shares the section.
    std::shared_ptr<Section> own;
    SectionRevision revision;
  };
  struct Recent {
    Cell place;
    std::uint32_t restored_at = 0;
    const Section* section = nullptr;
    Written* written = nullptr;
    bool unchecked = false;
  };

  const Section* section(Cell place) { return recent(place).section; }
  Recent& recent(Cell place) {
    const auto low = [](std::int32_t value, unsigned mask) {
      return static_cast<unsigned>(value) & mask;
    };
    // The sections of a whole column, and of those beside it, each get a place of their own.
    const unsigned high = (low(place.y, 8) >> 1U) | (low(place.y, 16) << 1U);
    Recent& found =
        recent_[(low(place.x, 7) | (low(place.z, 7) << 3U) | (low(place.y, 7) << 6U)) ^ high];
    if (found.place != place || found.restored_at != restored_at_) {
      found = look_up(place);
    }
    unchecked_ |= found.unchecked;
    return found;
  }
  Recent look_up(Cell place);
  void survey_anew(const CellRange& cells);
  [[nodiscard]] bool sections_older(std::uint32_t since, const CellRange& cells) const;
  /// For ranges too wide to try section by section.
  std::vector<Cell> filled_sections(const CellRange& places);
  void note_absent_columns(const CellRange& places);

  const World::Data* world_;
  const Block* air_;
  bool all_known_;
  CellRange bounds_;
  /// What was last saved or restored.
  EditsRef edits_;
  /// Since the last `restore`.
  std::unordered_map<Cell, Written, PlaceHash> written_;
  bool unsaved_ = false;
  std::uint32_t changes_ = 1;
  std::uint32_t shape_revision_ = 1;
  std::uint32_t restored_at_ = 1;
  bool unchecked_ = false;
  struct {
    CellRange cells;
    std::uint32_t revision = 0;
    Features features = 0;
    bool unchecked = false;
  } surveyed_;
  Reads reads_;
  std::array<Recent, 512> recent_{};
};

}  // namespace tntaim
