/// Printing a report in the style that was asked for.
#pragma once

#include <span>

#include "cli/commands.hpp"

namespace tntaim::cli {

/// For any report with `write_text`, `write_json`, `write_csv` and `write_svg`. JSON holds its
/// warnings; otherwise they go to standard error.
template <typename Report>
void print_report(const Report& report, std::span<const Diagnostic> warnings,
                  const OutputArgs& output, const Console& console) {
  if (output.svg) {
    console.write(*output.svg, [&](std::ostream& out) { write_svg(out, report); });
  }
  if (output.svg != "-") {
    if (output.json) {
      write_json(console.out(), report);
      return;
    }
    if (output.csv) {
      write_csv(console.out(), report);
    } else {
      write_text(console.out(), report);
    }
  }
  console.warn(warnings);
}

}  // namespace tntaim::cli
