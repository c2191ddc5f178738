#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/text.hpp"
#include "tntaim/limits.hpp"
#include "world/world_data.hpp"

namespace tntaim {
namespace {

/// No world is taller than this many sections.
constexpr int tallest_column = 4096;
constexpr int furthest_section = 1 << 22;

std::shared_ptr<const StoredColumn> summarised(Chunk chunk, Column column, bool given) {
  auto stored = std::make_shared<StoredColumn>(StoredColumn{std::move(column), given});
  stored->hash =
      mix(PlaceHash{}(chunk), given ? 1U + static_cast<unsigned>(stored->column.status) : 0U);
  int y = stored->column.lowest_section;
  for (const SectionRef& section : stored->column.sections) {
    if (section) {
      const Cell first = first_cell_of({chunk.x, y, chunk.z});
      stored->bounds =
          enclosing(stored->bounds, {first + section->bounds().from, first + section->bounds().to});
      stored->features |= section->features();
      stored->hash = mix(mix_int(stored->hash, y), section->hash());
    }
    ++y;
  }
  return stored;
}

std::shared_ptr<const World::Data> summarised(World::Data data) {
  data.bounds = no_cells;
  data.features = 0;
  data.hash = static_cast<std::uint64_t>(data.absent);
  for (const auto& [chunk, stored] : data.columns) {
    data.bounds = enclosing(data.bounds, stored->bounds);
    data.features |= stored->features;
    data.hash += stored->hash;
  }
  return std::make_shared<const World::Data>(std::move(data));
}

void require_in_world(Chunk chunk, std::int64_t lowest, std::int64_t count) {
  const CellRange allowed = grown(CellRange{}, furthest_section);
  if (!allowed.contains({chunk.x, 0, chunk.z}) || std::abs(lowest) > furthest_section ||
      count > tallest_column) {
    refuse(
        "bad_column",
        "The blocks of chunk {chunk} lie outside any world, or span more than {limit} in height. "
        "Keep them closer together.",
        {{"chunk", std::to_string(chunk.x) + ' ' + std::to_string(chunk.z)},
         {"limit", std::to_string(tallest_column * 16)},
         {"where", "blocks"}});
  }
}

[[noreturn]] void refuse_sections() {
  refuse("too_many_sections",
         "The blocks reach into more than {limit} sections of 16 x 16 x 16. Keep them closer "
         "together, or use \"ground\" for a floor.",
         {{"limit", std::to_string(limits::sections)}, {"where", "blocks"}});
}

void require_within_limits(std::span<const World::Fill> fills) {
  double cells = 0;
  for (const World::Fill& fill : fills) {
    cells += volume(fill.cells);
  }
  if (cells > limits::filled_cells) {
    refuse("too_many_cells",
           "The blocks fill {count} cells; the limit is {limit}. Fill less, or use \"ground\" for "
           "a floor.",
           {{"count", rounded_text(cells, 0)},
            {"limit", std::to_string(limits::filled_cells)},
            {"where", "blocks"}});
  }
  // Counted before any is made, so that a refusal costs no memory.
  std::unordered_set<Cell, PlaceHash> sections;
  for (const World::Fill& fill : fills) {
    if (!fill.block) {
      refuse("bad_fill", "A fill has no block. Give it one, such as air.");
    }
    for_each_cell(is_empty(fill.cells) ? no_cells : sections_of(fill.cells), [&](Cell section) {
      sections.insert(section);
      if (std::ssize(sections) > limits::sections) {
        refuse_sections();
      }
    });
  }
}

using Drafts = std::map<int, std::shared_ptr<Section>>;

Column with_sections(Chunk chunk, const StoredColumn* old, const Drafts& drafts) {
  Column column = old != nullptr ? old->column : Column{};
  if (column.sections.empty()) {
    column.lowest_section = drafts.begin()->first;
  }
  const int lowest = std::min(column.lowest_section, drafts.begin()->first);
  const std::int64_t end = std::max<std::int64_t>(
      column.lowest_section + std::ssize(column.sections), drafts.rbegin()->first + 1);
  require_in_world(chunk, lowest, end - lowest);
  column.sections.insert(column.sections.begin(), column.lowest_section - lowest, nullptr);
  column.sections.resize(end - lowest);
  column.lowest_section = lowest;
  for (const auto& [y, draft] : drafts) {
    draft->seal();
    column.sections[y - lowest] = draft->features() == 0 ? nullptr : draft;
  }
  return column;
}

}  // namespace

std::optional<ColumnStatus> World::Data::status(const StoredColumn* stored) const {
  if (stored != nullptr && stored->given) {
    return stored->column.status;
  }
  if (absent == Absent::missing) {
    return std::nullopt;
  }
  return absent == Absent::air ? ColumnStatus::ticking : ColumnStatus::unloaded;
}

std::uint64_t World::Data::section_hash(Cell section) const {
  const StoredColumn* stored = find({section.x, section.z});
  const Section* found = stored != nullptr ? stored->section(section.y) : nullptr;
  return mix(found != nullptr ? found->hash() : 0, status(stored) ? 1 : 0);
}

World::World() {
  static const auto empty = std::make_shared<const Data>();
  data_ = empty;
}

World World::unknown() { return World(summarised({.absent = Absent::missing})); }

World World::closed() const {
  Data data = *data_;
  if (data.absent == Absent::missing) {
    data.absent = Absent::unloaded;
  }
  return World(summarised(std::move(data)));
}

World World::with_columns(std::vector<std::pair<Chunk, Column>> columns) const {
  Data data = *data_;
  for (auto& [chunk, column] : columns) {
    require_in_world(chunk, column.lowest_section, std::ssize(column.sections));
    data.columns[chunk] = summarised(chunk, std::move(column), true);
  }
  return World(summarised(std::move(data)));
}

World World::without_columns(std::span<const Chunk> chunks) const {
  Data data = *data_;
  for (const Chunk chunk : chunks) {
    data.columns.erase(chunk);
  }
  return World(summarised(std::move(data)));
}

World World::with_blocks(std::span<const Fill> fills) const {
  if (fills.empty()) {
    return *this;
  }
  require_within_limits(fills);
  std::unordered_map<Chunk, Drafts, PlaceHash> drafts;
  for (const Fill& fill : fills) {
    for_each_cell(is_empty(fill.cells) ? no_cells : sections_of(fill.cells), [&](Cell section) {
      std::shared_ptr<Section>& draft = drafts[{section.x, section.z}][section.y];
      if (!draft) {
        const StoredColumn* old = data_->find({section.x, section.z});
        draft = Section::draft(old != nullptr ? old->section(section.y) : nullptr);
      }
      draft->fill(within_section(fill.cells, section), fill.block);
    });
  }
  Data data = *data_;
  for (const auto& [chunk, sections] : drafts) {
    const StoredColumn* old = data_->find(chunk);
    data.columns[chunk] =
        summarised(chunk, with_sections(chunk, old, sections), old != nullptr && old->given);
  }
  return World(summarised(std::move(data)));
}

const Block& World::at(Cell cell) const {
  const StoredColumn* stored = data_->find(chunk_of(cell));
  const Section* section = stored != nullptr ? stored->section(cell.y >> 4) : nullptr;
  return section != nullptr ? section->at(cell) : *air_block();
}

const Column* World::column(Chunk chunk) const {
  const StoredColumn* stored = data_->find(chunk);
  return stored != nullptr ? &stored->column : nullptr;
}

std::vector<Chunk> World::chunks() const {
  std::vector<Chunk> chunks;
  chunks.reserve(data_->columns.size());
  for (const auto& [chunk, stored] : data_->columns) {
    chunks.push_back(chunk);
  }
  std::ranges::sort(chunks);
  return chunks;
}

std::optional<CellRange> World::bounds() const {
  return is_empty(data_->bounds) ? std::nullopt : std::optional(data_->bounds);
}

std::size_t World::bytes() const {
  std::unordered_set<const Section*> counted;
  std::size_t total = 0;
  for (const auto& [chunk, stored] : data_->columns) {
    total += sizeof(StoredColumn) + (stored->column.sections.size() * sizeof(SectionRef));
    for (const SectionRef& section : stored->column.sections) {
      if (section && counted.insert(section.get()).second) {
        total += section->bytes();
      }
    }
  }
  return total;
}

}  // namespace tntaim
