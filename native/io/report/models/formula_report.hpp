#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <vector>

#include "io/report/models/observations.hpp"
#include "tntaim/models.hpp"

namespace tntaim::formula {

struct NamedForm {
  Form form;
  std::string_view name;
};

inline constexpr std::array<NamedForm, 3> forms{
    {{Form::published, "published"}, {Form::integral, "integral"}, {Form::exact, "exact"}}};

struct Report {
  Launch launch;
  double ticks = 0;
  /// Absent unless the launch was searched for.
  std::optional<bool> reachable{};
  std::vector<Observation> observed{};
  std::vector<Diagnostic> warnings{};
};

void write_text(std::ostream& out, const Report& report);
void write_json(std::ostream& out, const Report& report);
/// One row for each whole tick.
void write_csv(std::ostream& out, const Report& report);
/// vy, vr, y and r over time, the residuals of what was observed, and y over r.
void write_svg(std::ostream& out, const Report& report);

}  // namespace tntaim::formula
