/// What is timed, and against what.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace tntaim::bench {

struct Work {
  std::string name;
  std::function<void()> run;
};

/// Names two works. The ratio is the baseline's time over ours.
struct Comparison {
  std::string work;
  /// Empty where the baseline is another program, which is timed separately.
  std::string baseline{};
  double goal = 0;
};

struct Plan {
  std::vector<Work> works;
  std::vector<Comparison> comparisons;
};

/// With `smoke`, every work is cut down to almost nothing.
Plan make_plan(bool smoke);

}  // namespace tntaim::bench
