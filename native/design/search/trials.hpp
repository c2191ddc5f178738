/// Fires candidates where they would stand, until one is good.
#pragma once

#include <set>
#include <vector>

#include "design/search/candidates.hpp"
#include "tntaim/predict.hpp"

namespace tntaim::designing {

/// Why a candidate was turned down, in the order of the checks.
enum class Flaw : std::uint8_t { untried, no_room, blocked, misfires, harms_itself, scatters };

struct Setback {
  Flaw flaw = Flaw::untried;
  /// How far off its shot ended; once it was fired with kicks, the share that missed.
  double miss = 0;
  /// Where that was; for `blocked`, where the shot first met something.
  Vec3 place{};
};

/// What stays the same wherever the cannon stands.
struct Game {
  /// With no blocks.
  Scene scene;
  Rules rules;
  Pushes pushes;
};

class Trials {
 public:
  Trials(const Game& game, const Landscape& landscape, const DesignOptions& options,
         const Control& control);

  /// The cheapest that is good, if any. It is not to be trusted while columns are missing.
  std::optional<Design> find();

  /// Of the candidate that came nearest to passing.
  [[nodiscard]] const Setback& setback() const { return setback_; }
  [[nodiscard]] std::vector<Chunk> missing() const { return {missing_.begin(), missing_.end()}; }

 private:
  std::optional<Design> first_good(Vec3 aim, Landing landing, std::size_t flights);
  [[nodiscard]] bool is_nearest(const Setback& setback) const;
  std::nullopt_t fail(const Setback& setback);
  std::optional<Setback> obstacle(const Candidate& candidate);
  std::optional<Scatter> steady_scatter(const Cannon& cannon, const End& end);
  std::optional<Drawing> find_room(const Candidate& candidate);
  [[nodiscard]] Scene scene_of(Drawing drawing, const Stand& stand) const;
  std::optional<Design> fire(Scene scene);
  void add_nearby(const Cannon& cannon, Design& design);
  [[nodiscard]] double miss_of(const End& end) const;
  void note_missing(const std::vector<Chunk>& chunks);

  Scene empty_;
  const Rules& rules_;
  const Pushes& pushes_;
  const Landscape& landscape_;
  const DesignOptions& options_;
  const Control& control_;
  Setback setback_;
  std::set<Chunk> missing_;
};

}  // namespace tntaim::designing
