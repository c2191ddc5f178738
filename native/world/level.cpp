#include "world/level.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tntaim {
namespace {

/// A flicker of dust or of a lamp changes nothing that physics reads.
bool same_to_physics(const Block& a, const Block& b) {
  const auto traits = [](const Block& block) {
    return std::tie(block.ray_cost, block.behaviour, block.fluid, block.fluid_amount,
                    block.fluid_falling, block.replaceable, block.blocks_motion, block.solid_sides,
                    block.boxes, block.outline, block.shape_varies);
  };
  return traits(a) == traits(b) && a.name() == b.name();
}

bool meets(const Box& box, Vec3 from, Vec3 way) {
  double first = 0;
  double last = 1;
  for (int axis = 0; axis < 3; ++axis) {
    if (way[axis] != 0) {
      const double low = (box.lo[axis] - from[axis]) / way[axis];
      const double high = (box.hi[axis] - from[axis]) / way[axis];
      first = std::max(first, std::min(low, high));
      last = std::min(last, std::max(low, high));
    } else if (from[axis] < box.lo[axis] || from[axis] > box.hi[axis]) {
      return false;
    }
  }
  return first <= last;
}

}  // namespace

void Reads::add_missing(Chunk chunk) {
  if (missing.size() < most_missing) {
    missing.insert(chunk);
  }
}

void Reads::add_section(Cell section) {
  constexpr std::size_t most_sections = 1U << 14U;
  whole_world = whole_world || sections.size() >= most_sections;
  if (!whole_world) {
    sections.insert(section);
  }
}

void Reads::add(const Reads& other) {
  whole_world = whole_world || other.whole_world;
  for (const Chunk chunk : other.missing) {
    add_missing(chunk);
  }
  for (const Cell section : other.sections) {
    add_section(section);
  }
}

Level::Level(const World& world)
    : world_(&world.data()),
      air_(air_block().get()),
      all_known_(world_->absent == Absent::air),
      bounds_(world_->bounds) {
  // Skipping all that lies outside the bounds relies on the whole world.
  reads_.whole_world = all_known_;
}

Level::Recent Level::look_up(Cell place) {
  const Chunk chunk{place.x, place.z};
  const StoredColumn* stored = world_->find(chunk);
  const std::optional<ColumnStatus> status = world_->status(stored);
  if (!status) {
    reads_.add_missing(chunk);
  }
  reads_.add_section(place);
  const Section* found = stored != nullptr ? stored->section(place.y) : nullptr;
  const auto entry = written_.find(place);
  Written* const written = entry != written_.end() ? &entry->second : nullptr;
  if (written != nullptr && written->own) {
    found = written->own.get();
  } else if (edits_) {
    if (const auto edited = edits_->sections.find(place); edited != edits_->sections.end()) {
      found = edited->second.get();
    }
  }
  return {place, restored_at_, found != nullptr && found->features() != 0 ? found : nullptr,
          written, status.value_or(ColumnStatus::unloaded) == ColumnStatus::unloaded};
}

void Level::note_absent_columns(const CellRange& places) {
  // At most this many are tried before the list of missing columns is full.
  std::size_t tries = world_->columns.size() + Reads::most_missing;
  for (int x = places.from.x; x <= places.to.x && tries > 0; ++x) {
    for (int z = places.from.z; z <= places.to.z && tries > 0; ++z, --tries) {
      static_cast<void>(section({x, places.from.y, z}));
    }
  }
}

std::vector<Cell> Level::filled_sections(const CellRange& places) {
  reads_.whole_world = true;
  if (!all_known_) {
    note_absent_columns(places);
  }
  std::vector<Cell> found;
  const auto add_column = [&](Chunk chunk, const StoredColumn* stored) {
    if (stored != nullptr && !is_empty(stored->bounds)) {
      const CellRange column{{chunk.x, stored->bounds.from.y >> 4, chunk.z},
                             {chunk.x, stored->bounds.to.y >> 4, chunk.z}};
      for_each_cell(common(places, column), [&](Cell place) { found.push_back(place); });
    }
  };
  const CellRange chunks{{places.from.x, 0, places.from.z}, {places.to.x, 0, places.to.z}};
  if (volume(chunks) < static_cast<double>(world_->columns.size())) {
    for_each_cell(chunks, [&](Cell at) { add_column({at.x, at.z}, world_->find({at.x, at.z})); });
  } else {
    for (const auto& [chunk, stored] : world_->columns) {
      add_column(chunk, stored.get());
    }
  }
  if (edits_) {
    for (const auto& [place, edited] : edits_->sections) {
      if (places.contains(place)) {
        found.push_back(place);
      }
    }
  }
  for (const auto& [place, written] : written_) {
    if (places.contains(place)) {
      found.push_back(place);
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

void Level::survey_anew(const CellRange& cells) {
  const bool unchecked_before = take_unchecked();
  Features found = 0;
  const auto add = [&](const Section& part, const CellRange&) { found |= part.features(); };
  // Between two far builds there are fewer columns with blocks than sections.
  const auto columns = static_cast<double>(world_->columns.size());
  if (all_known_ && !edits_ && written_.empty() &&
      volume(sections_of(common(cells, bounds_))) > 8 + columns) {
    for (const auto& [chunk, stored] : world_->columns) {
      if (cells.overlaps(stored->bounds)) {
        for_each_section(common(cells, stored->bounds), add);
      }
    }
  } else {
    for_each_section(cells, add);
  }
  surveyed_ = {cells, shape_revision_, found, unchecked_};
  unchecked_ = unchecked_before;
}

Features Level::survey_along(Vec3 from, Vec3 to, double margin) {
  constexpr double piece = 24;
  const CellRange cells = cells_of(grown(enclosing(Box{from, from}, to), margin));
  const Vec3 way = to - from;
  if (dot(way, way) <= piece * piece) {
    return survey(cells);
  }
  const bool may_ask_for_more =
      world_->absent == Absent::missing && reads_.missing.size() < Reads::most_missing;
  if (!cells.overlaps(bounds_) && !may_ask_for_more) {
    reads_.whole_world = true;
    static_cast<void>(section(section_of(cell_at(to))));
    return 0;
  }
  // There may be fewer columns with blocks than pieces of the way.
  const auto columns = static_cast<double>(world_->columns.size());
  if (all_known_ && !edits_ && written_.empty() && columns * columns < dot(way, way) / 16) {
    Features found = 0;
    for (const auto& [chunk, stored] : world_->columns) {
      const CellRange& filled = stored->bounds;
      if (cells.overlaps(filled) &&
          meets(grown(Box{corner_of(filled.from), corner_of(filled.to)}, margin + 1), from, way)) {
        found |= stored->features;
      }
    }
    return found;
  }
  const Vec3 middle = from + (way * 0.5);
  // The nearer half first, so that its columns are asked for first.
  const Features nearer = survey_along(from, middle, margin);
  return nearer | survey_along(middle, to, margin);
}

bool Level::is_lazy(Chunk chunk) const {
  return world_->status(world_->find(chunk)) == ColumnStatus::lazy;
}

void Level::set(Cell cell, const BlockRef& block) {
  const Cell place = section_of(cell);
  Recent& found = recent(place);
  if (found.written == nullptr) {
    found.written = &(written_[place] = {nullptr, {restored_at_, restored_at_}});
  }
  auto& [own, revised] = *found.written;
  if (!own) {
    own = Section::draft(found.section);
  }
  revised.any = ++changes_;
  if (!same_to_physics(own->at(cell), *block)) {
    // A survey may tell of more than there is, so it lasts with the new block added.
    if (surveyed_.revision == shape_revision_) {
      surveyed_.revision = changes_;
      surveyed_.features |= surveyed_.cells.contains(cell) ? block->features : 0;
    }
    revised.shape = shape_revision_ = changes_;
  }
  own->set(cell, block);
  found.section = own->features() != 0 ? own.get() : nullptr;
  bounds_ = enclosing(bounds_, {cell, cell});
  unsaved_ = true;
}

void Level::place(std::span<const Cell> cells, const BlockRef& block) {
  for (const Cell cell : cells) {
    set(cell, block);
  }
}

const EditsRef& Level::save() {
  if (std::exchange(unsaved_, false)) {
    auto edits = edits_ ? std::make_shared<Edits>(*edits_) : std::make_shared<Edits>();
    edits->bounds = bounds_;
    for (auto& [place, written] : written_) {
      if (written.own) {
        edits->sections[place] = std::exchange(written.own, nullptr);
      }
    }
    edits_ = std::move(edits);
  }
  return edits_;
}

void Level::restore(const EditsRef& edits) {
  if (std::exchange(unsaved_, false) || edits != edits_) {
    edits_ = edits;
    bounds_ = edits ? edits->bounds : world_->bounds;
    if (!written_.empty()) {
      written_.clear();
    }
    restored_at_ = shape_revision_ = ++changes_;
  }
}

SectionRevision Level::revision(Cell section) const {
  const auto found = written_.find(section);
  return found != written_.end() ? found->second.revision
                                 : SectionRevision{restored_at_, restored_at_};
}

bool Level::sections_older(std::uint32_t since, const CellRange& cells) const {
  bool older = true;
  for_each_cell(sections_of(cells),
                [&](Cell place) { older = older && revision(place).shape <= since; });
  return older;
}

}  // namespace tntaim
