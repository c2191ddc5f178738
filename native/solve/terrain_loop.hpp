/// Runs work in a world whose columns are fetched as they turn out to be needed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "tntaim/solve.hpp"

namespace tntaim {

/// Past either limit, the columns that are still missing count as unloaded.
struct TerrainBudget {
  int batches = std::numeric_limits<int>::max();
  std::size_t columns = std::numeric_limits<std::size_t>::max();
};

/// One for each answer.
class TerrainLoop {
 public:
  /// Returns the world with these columns added. A source that cannot answer at once throws; its
  /// owner calls `supply` when the columns have come, and starts the work over.
  using Fetch = std::function<World(const std::vector<Chunk>& nearest_first)>;

  /// Without `fetch`, the world stays as it is.
  explicit TerrainLoop(World world = {}, Fetch fetch = {}, TerrainBudget budget = {})
      : world_(std::move(world)), fetch_(std::move(fetch)), left_(budget) {}

  [[nodiscard]] const World& world() const { return world_; }
  /// Whether the budget has run out, so that nothing is missing from `world` any more.
  [[nodiscard]] bool spent() const { return left_.batches <= 0 || left_.columns == 0; }

  void supply(const World& grown);
  /// Spends the rest of the budget.
  void give_up();

  /// Returns `work()`, which reads `world`, once it lacks nothing that it looked at.
  template <typename Work>
  auto run(Vec3 around, const Work& work) {
    auto result = work();
    while (load(result.missing, around)) {
      result = work();
    }
    return result;
  }

  /// Returns false if there is nothing to fetch.
  bool load(std::vector<Chunk> missing, Vec3 around);

  /// Fetches what a solve is likely to read, so that it need not be run twice: first the corridor
  /// from the cannon to the target, then the way of the strongest shots. Call it, with the cannon
  /// standing in `world`, until it returns false. It does nothing where the cannon's own column is
  /// known already.
  bool load_ahead(const Cannon& cannon, const SolveOptions& options, const Control& control);

 private:
  enum class Ahead : std::uint8_t { corridor, strongest_shots, done };

  World world_;
  Fetch fetch_;
  TerrainBudget left_;
  Ahead ahead_ = Ahead::corridor;
};

/// Where the first group starts. Columns are fetched outward from there.
Vec3 start_of(const Scene& scene);

}  // namespace tntaim
