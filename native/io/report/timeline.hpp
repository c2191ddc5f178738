/// What one setting fires, and when: the ratio of a build.
#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

#include "tntaim/predict.hpp"

namespace tntaim {

/// A press, or entities of one kind that appear or end one after another.
struct TimelineEvent {
  int tick = 0;
  /// "press", "appear", or an entity's end.
  std::string_view event;
  std::optional<EntityKind> entity{};
  bool payload = false;
  /// One for each: where it comes from as it appears, and otherwise where it is.
  std::vector<Cell> cells{};
  /// Of those that appear: when the last of them ends.
  int until = 0;
};

struct TimelineReport {
  Cannon cannon;
  Setting setting;
  std::int64_t tnt = 0;
  std::vector<Diagnostic> warnings{};
  /// In the order in which they happen.
  std::vector<TimelineEvent> events{};
};

/// `prediction` must list all entities, and have run for at most `ticks`.
TimelineReport timeline_of(const Cannon& cannon, const Setting& setting,
                           const Prediction& prediction, int ticks);

void write_text(std::ostream& out, const TimelineReport& report);
void write_json(std::ostream& out, const TimelineReport& report);
void write_csv(std::ostream& out, const TimelineReport& report);
void write_svg(std::ostream& out, const TimelineReport& report);

}  // namespace tntaim
