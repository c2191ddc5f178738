/// Fires candidates where they would stand, until one is good.
#pragma once

#include <vector>

#include "design/search/candidates.hpp"
#include "tntaim/predict.hpp"

namespace tntaim::designing {

/// Why a candidate was turned down, in the order of the checks.
enum class Flaw : std::uint8_t { untried, blocked, no_room, misfires, harms_itself, scatters };

struct Setback {
  Flaw flaw = Flaw::untried;
  /// How far off its shot ended; for `scatters`, 95% of its shots.
  double miss = 0;
  /// Where that was; for `blocked`, where the shot first met something.
  Vec3 place{};
};

class Trials {
 public:
  /// `empty` is a scene with no blocks, which says what game it is.
  Trials(Scene empty, const Landscape& landscape, const DesignOptions& options,
         const Control& control);

  /// Absent if none is good. It may lack columns, and is then not to be trusted.
  std::optional<Design> first_good(const std::vector<Candidate>& candidates);

  /// Of the candidate that came nearest to passing.
  [[nodiscard]] const Setback& setback() const { return setback_; }
  [[nodiscard]] const std::vector<Chunk>& missing() const { return missing_; }

 private:
  bool fail(const Setback& setback);
  bool has_clear_way(const Candidate& candidate);
  std::optional<Scene> build(const Candidate& candidate);
  std::optional<Design> fire(Scene scene);
  void add_nearby(const Cannon& cannon, Design& design);
  [[nodiscard]] double miss_of(const End& end) const;
  Prediction run(const Cannon& cannon, const Setting& setting, const PredictOptions& options);

  Scene empty_;
  Rules rules_;
  const Landscape& landscape_;
  const DesignOptions& options_;
  const Control& control_;
  Setback setback_;
  std::vector<Chunk> missing_;
};

}  // namespace tntaim::designing
