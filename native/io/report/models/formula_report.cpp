#include "io/report/models/formula_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>
#include <ostream>

#include "io/report/csv.hpp"
#include "io/report/results_json.hpp"
#include "io/report/text_table.hpp"

namespace tntaim::formula {
namespace {

double degrees_up(const Launch& launch) {
  return std::atan2(launch.v0y, std::abs(launch.v0r)) * 180 / std::numbers::pi;
}

/// Absent if that quantity was never observed.
std::optional<double> largest_error(const Report& report, Form form, const Quantity& quantity) {
  std::optional<double> largest;
  for (const Observation& seen : report.observed) {
    if (const auto value = seen.*quantity.observed) {
      const double computed = state_at(report.launch, seen.ticks, form).*quantity.computed;
      largest = std::max(largest.value_or(0), std::abs(computed - *value));
    }
  }
  return largest;
}

template <typename CellOf>
void write_forms(std::ostream& out, const CellOf& cell_of) {
  std::vector<TextColumn> columns{{"form", Align::left}};
  for (const Quantity& quantity : quantities) {
    columns.push_back({std::string(quantity.name)});
  }
  write_table(out, columns, forms.size(), [&](std::size_t index) {
    TextRow row{std::string(forms.at(index).name)};
    for (const Quantity& quantity : quantities) {
      const std::optional<double> value = cell_of(forms.at(index).form, quantity);
      row.push_back(value ? rounded_text(*value, 6) : "");
    }
    return row;
  });
}

}  // namespace

void write_text(std::ostream& out, const Report& report) {
  const Launch& launch = report.launch;
  if (report.reachable == false) {
    out << "Out of reach: at this speed no launch rises to the floor. Straight up is nearest.\n";
  }
  out << fmt::format(
      "Launch: v0r {:.9g}, v0y {:.9g} ({:.6g} blocks/tick, {:.2f} degrees up), from y0 {}\n\n"
      "After {:g} s (tick {:g}), in blocks and blocks/tick:\n",
      launch.v0r, launch.v0y, std::hypot(launch.v0r, launch.v0y), degrees_up(launch), launch.y0,
      report.ticks / ticks_per_second, report.ticks);
  write_forms(out, [&](Form form, const Quantity& quantity) {
    return state_at(launch, report.ticks, form).*quantity.computed;
  });
  if (!report.observed.empty()) {
    out << fmt::format("\nLargest difference from the {}:\n",
                       counted(report.observed.size(), "observed rows"));
    write_forms(out, [&](Form form, const Quantity& quantity) {
      return largest_error(report, form, quantity);
    });
  }
}

void write_json(std::ostream& out, const Report& report) {
  const Launch& launch = report.launch;
  Json answer = answer_json(false, report.warnings);
  if (report.reachable.has_value()) {
    answer["reachable"] = *report.reachable;
  }
  answer["launch"] = {
      {"v0r", launch.v0r}, {"v0y", launch.v0y}, {"y0", launch.y0}, {"degrees", degrees_up(launch)}};
  answer["ticks"] = report.ticks;
  for (const auto& [form, name] : forms) {
    for (const Quantity& quantity : quantities) {
      answer[name][quantity.name] = state_at(launch, report.ticks, form).*quantity.computed;
    }
  }
  if (!report.observed.empty()) {
    Json& observed = answer["observed"];
    observed["rows"] = report.observed.size();
    for (const auto& [form, name] : forms) {
      for (const Quantity& quantity : quantities) {
        if (const auto error = largest_error(report, form, quantity)) {
          observed["largest_error"][name][quantity.name] = *error;
        }
      }
    }
  }
  out << json_text(answer) << '\n';
}

void write_csv(std::ostream& out, const Report& report) {
  CsvWriter csv(out);
  csv.texts({"tick", "seconds", "r", "y", "vr", "vy", "published_r", "published_y", "integral_r",
             "integral_y"});
  csv.end_row();
  for (int tick = 0; tick <= report.ticks; ++tick) {
    const State exact = state_at(report.launch, tick);
    csv.number(tick).number(tick / ticks_per_second);
    csv.number(exact.r).number(exact.y).number(exact.vr).number(exact.vy);
    for (const Form form : {Form::published, Form::integral}) {
      const State other = state_at(report.launch, tick, form);
      csv.number(other.r).number(other.y);
    }
    csv.end_row();
  }
}

}  // namespace tntaim::formula
