#include "solve/terrain_loop.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "solve/outcome.hpp"

namespace tntaim {
namespace {

/// The target may be far out of reach.
constexpr double longest_corridor = 256;
/// Priming kicks carry a shot about this far from its line.
constexpr double corridor_margin = 4;
/// Of a usual blast.
constexpr double blast_reach = 8;

void add_around(Vec3 point, double margin, std::set<Chunk>& chunks) {
  const Chunk low = chunk_of(cell_at(point - Vec3{margin, 0, margin}));
  const Chunk high = chunk_of(cell_at(point + Vec3{margin, 0, margin}));
  for (int x = low.x; x <= high.x; ++x) {
    for (int z = low.z; z <= high.z; ++z) {
      chunks.insert({x, z});
    }
  }
}

void add_corridor(Vec3 from, Vec3 to, std::set<Chunk>& chunks) {
  const double length = distance_from({from, true}, to);
  const int steps = static_cast<int>(std::min(length, longest_corridor) / corridor_margin);
  for (int step = 1; step <= steps; ++step) {
    add_around(from + ((to - from) * (step * corridor_margin / length)), corridor_margin, chunks);
  }
  add_around(from, blast_reach, chunks);
  if (length <= longest_corridor) {
    add_around(to, blast_reach, chunks);
  }
}

/// Every count at its highest. Nothing if that is not far cheaper than the solve; or for pinned
/// banks, whose search never fires their strongest shots.
std::optional<TableOptions> strongest_shots(const Cannon& cannon, const SolveOptions& options) {
  constexpr double most_rows = 64;
  constexpr double least_saving = 4;
  constexpr std::int64_t most_tnt = 64;
  TableOptions table{options.ticks, options.intact};
  double rows = 1;
  double saving = 1;
  Setting highest;
  for (const Dial& dial : cannon.dials()) {
    highest.push_back(dial.value(dial.size() - 1));
    const bool count = dial.kind == DialKind::count;
    table.held.push_back(count ? std::optional(highest.back()) : std::nullopt);
    (count ? saving : rows) *= dial.size();
  }
  const bool pinned = std::ranges::any_of(cannon.scene().groups, &Group::pinned);
  const bool cheap =
      rows <= most_rows && saving >= least_saving && cannon.tnt_used(highest) <= most_tnt;
  return cheap && !pinned ? std::optional(table) : std::nullopt;
}

}  // namespace

void TerrainLoop::supply(const World& grown) { world_ = spent() ? grown.closed() : grown; }

void TerrainLoop::give_up() {
  left_.batches = 0;
  world_ = world_.closed();
}

bool TerrainLoop::load(std::vector<Chunk> missing, Vec3 around) {
  if (missing.empty() || !fetch_ || spent()) {
    return false;
  }
  const Chunk centre = chunk_of(cell_at(around));
  std::ranges::stable_sort(missing, {}, [centre](Chunk chunk) {
    const std::int64_t x = std::int64_t{chunk.x} - centre.x;
    const std::int64_t z = std::int64_t{chunk.z} - centre.z;
    return (x * x) + (z * z);
  });
  // Those cut off here are the least likely to be loaded.
  missing.resize(std::min(missing.size(), left_.columns));
  left_.columns -= missing.size();
  --left_.batches;
  supply(fetch_(missing));
  return true;
}

bool TerrainLoop::load_ahead(const Cannon& cannon, const SolveOptions& options,
                             const Control& control) {
  const Vec3 from = start_of(cannon.scene());
  std::set<Chunk> chunks;
  const Ahead stage = std::exchange(ahead_, Ahead::done);
  if (stage == Ahead::corridor && fetch_ && world_.column(chunk_of(cell_at(from))) == nullptr) {
    ahead_ = Ahead::strongest_shots;
    add_corridor(from, options.target.point, chunks);
  } else if (stage == Ahead::strongest_shots) {
    if (const std::optional<TableOptions> strongest = strongest_shots(cannon, options)) {
      try {
        const RangeTable table =
            range_table(cannon, *strongest, {control.pool, control.cancel, control.deadline});
        chunks.insert(table.missing.begin(), table.missing.end());
      } catch (const InputError&) {
        // The solve refuses it too, in its own words.
        return false;
      }
    }
  }
  std::erase_if(chunks, [this](Chunk chunk) { return world_.column(chunk) != nullptr; });
  return load({chunks.begin(), chunks.end()}, from);
}

Vec3 start_of(const Scene& scene) {
  if (scene.inputs && !scene.inputs->empty()) {
    return corner_of(scene.payload.empty() ? scene.inputs->front().press : scene.payload.front());
  }
  const bool placed = !scene.groups.empty() && !scene.groups.front().positions.empty();
  return placed ? scene.groups.front().positions.front() : Vec3{};
}

}  // namespace tntaim
