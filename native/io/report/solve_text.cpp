// The answers of `solve`, for people.
#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/report/bearing.hpp"
#include "io/report/colour.hpp"
#include "io/report/text_sections.hpp"
#include "io/report/wording.hpp"
#include "tntaim/format.hpp"

namespace tntaim {
namespace {

std::string number_cell(const std::optional<int>& number) {
  return number ? std::to_string(*number) : "";
}

Columns solution_columns(const Cannon& cannon) {
  return dial_columns(cannon) +
         Columns{{"TNT"},           {"stack"}, {"on target"},  {"broken"}, {"deep"}, {"miss"},
                 {"", Align::left}, {"hits"},  {"95% within"}, {"tick"},   {"y"}} +
         bearing_columns() + Columns{{"", Align::left}};
}

TextRow solution_cells(const SolveReport& report, const Solution& one) {
  const Goal goal = report.result.goal;
  // A stack is in its column or not; how far off the middle payload ends tells nothing.
  const bool by_miss = goal != Goal::stack;
  return dial_cells(report.cannon, one.setting) +
         TextRow{std::to_string(one.tnt),
                 goal == Goal::stack || one.stack > 0 ? number_cell(one.stack) : "",
                 one.payloads && by_miss
                     ? fmt::format("{} of {}", one.payloads->within, one.payloads->of)
                     : "",
                 number_cell(one.broken),
                 by_miss ? number_cell(one.depth) : "",
                 by_miss ? length_text(one.miss) : "",
                 goal == Goal::hit ? offset_text(one.gunner) : "",
                 one.scatter ? percent_text(one.scatter->hit_chance) : "",
                 one.scatter && goal == Goal::hit ? length_text(one.scatter->radius95) : "",
                 std::to_string(one.end.tick),
                 length_text(one.end.position.y)} +
         (goal == Goal::hit
              ? bearing_cells(bearing(muzzle(report.cannon, one.setting), one.end.position))
              : TextRow{"", ""}) +
         TextRow{damage_cell(one.self_damage)};
}

void write_controls(std::ostream& out, const SolveReport& report) {
  const std::vector<Solution>& solutions = report.result.solutions;
  const auto row_at = [&](std::size_t i) {
    return TextRow{std::to_string(i + 1)} + control_texts(report.cannon, solutions[i].setting);
  };
  if (solutions.size() < 2 ||
      std::ranges::count(row_at(0), "") == std::ssize(report.cannon.dials())) {
    return;
  }
  Columns columns{{"#"}};
  for (const Dial& dial : report.cannon.dials()) {
    columns.push_back({dial.name, Align::left});
  }
  write_section(out, "How to set them", columns, solutions.size(), row_at);
}

std::string_view title_of_best(const SolveResult& result) {
  const Solution& best = result.solutions.front();
  if (result.partial) {
    return "Best so far";
  }
  if (result.reachable) {
    return "Best";
  }
  // A chance to hit ranks a setting above those that miss by less.
  return best.scatter && best.scatter->hit_chance > 0 ? "Best chance" : "Nearest miss";
}

}  // namespace

void write_text(std::ostream& out, const SolveReport& report) {
  const SolveResult& result = report.result;
  write_modified(out, result.modified);
  const Colour colour = result.reachable ? Colour::green : Colour::red;
  out << coloured(out, result.partial ? Colour::yellow : colour,
                  verdict_text(report.options, result) + '.')
      << '\n';
  if (const auto& dimensions = report.options.dimensions) {
    out << "The cannon stands in " << dimension_text(dimensions->cannon) << ", and aims at "
        << target_text(report.options.target) << " there.\n";
  }
  if (result.reason) {
    out << "Why: " << printable(result.reason->message) << '\n';
  }
  if (!result.solutions.empty()) {
    const Solution& best = result.solutions.front();
    out << title_of_best(result) << ": " << setting_text(report.cannon, best.setting, best.tnt)
        << ".\n";
    for (const std::string& sentence : outcome_sentences(report.options, result.goal, best)) {
      out << sentence << '\n';
    }
  }
  const std::size_t count = result.solutions.size();
  const auto row_at = [&](std::size_t i) {
    return TextRow{std::to_string(i + 1)} + solution_cells(report, result.solutions[i]);
  };
  write_section(out, "Settings, best first", Columns{{"#"}} + solution_columns(report.cannon),
                count, row_at, count);
  write_controls(out, report);
  if (report.seconds) {
    out << "\nSolved in " << rounded_text(*report.seconds * 1000, 3) << " ms.\n";
  }
}

void write_text(std::ostream& out, const TargetsReport& report) {
  const std::vector<SolveReport>& answers = report.answers;
  if (answers.empty()) {
    return;
  }
  write_modified(out, answers.front().result.modified);
  out << "In reach: "
      << std::ranges::count_if(answers, [](const SolveReport& one) { return one.result.reachable; })
      << " of " << counted(answers.size(), "targets") << ".\n";
  const Columns columns = Columns{{"target", Align::left}, {"", Align::left}} +
                          solution_columns(answers.front().cannon);
  const auto row_at = [&](std::size_t i) {
    const SolveResult& result = answers[i].result;
    const std::string_view state = result.reachable ? "" : "out of reach";
    TextRow row{target_text(typed_target(answers[i].options)),
                std::string(result.partial ? "best so far" : state)};
    if (!result.solutions.empty()) {
      row = row + solution_cells(answers[i], result.solutions.front());
    }
    row.resize(columns.size());
    return row;
  };
  write_section(out, "The best setting for each", columns, answers.size(), row_at, answers.size());
  std::string_view gap = "\n";
  for (const SolveReport& answer : answers) {
    if (answer.result.reason) {
      out << std::exchange(gap, "") << target_text(typed_target(answer.options)) << ": "
          << printable(answer.result.reason->message) << '\n';
    }
  }
  if (report.seconds) {
    out << "\nSolved in " << rounded_text(*report.seconds * 1000, 3) << " ms.\n";
  }
}

}  // namespace tntaim
