// Times each work with Google Benchmark, whose own flags work too, and prints the ratios.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <string_view>

#include "tntaim/solve.hpp"
#include "work.hpp"

namespace tntaim::bench {
namespace {

/// Keeps the quickest repetition of each work, since other programs can only add time.
class Stopwatch final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration) {
        const double each = run.real_accumulated_time / static_cast<double>(run.iterations);
        double& best = seconds.try_emplace(run.run_name.function_name, each).first->second;
        best = std::min(best, each);
      }
    }
  }

  std::map<std::string, double> seconds;
};

std::string time_text(double seconds) {
  return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1000) : fmt::format("{:.3g} s", seconds);
}

std::string ratio_text(double ratio) {
  if (ratio < 1) {
    return fmt::format("{:.1f} times the time", 1 / ratio);
  }
  return fmt::format("{:.{}f} times faster", ratio, ratio < 100 ? 1 : 0);
}

void print_table(const Plan& plan, const std::map<std::string, double>& seconds) {
  fmt::print(
      "Vector kernels: {}\n\n| Work | Time | Baseline | Its time | Result | Goal "
      "|\n|---|---|---|---|---|---|\n",
      vector_targets().front());
  for (const Comparison& row : plan.comparisons) {
    const auto ours = seconds.find(row.work);
    const auto theirs = seconds.find(row.baseline);
    if (ours == seconds.end()) {
      continue;
    }
    fmt::print("| {} | {} | ", row.work, time_text(ours->second));
    if (theirs == seconds.end()) {
      fmt::print("not in this run | | | |\n");
      continue;
    }
    const double ratio = theirs->second / ours->second;
    const std::string goal =
        row.goal == 0 ? "" : ratio_text(row.goal) + (ratio >= row.goal ? ": met" : ": missed");
    fmt::print("{} | {} | {} | {} |\n", row.baseline, time_text(theirs->second), ratio_text(ratio),
               goal);
  }
}

}  // namespace
}  // namespace tntaim::bench

int main(int argc, char** argv) {
  using namespace tntaim::bench;
  benchmark::Initialize(&argc, argv);
  const bool smoke = argc == 2 && std::string_view(std::span(argv, 2)[1]) == "--smoke";
  if (!smoke && benchmark::ReportUnrecognizedArguments(argc, argv)) {
    return 2;
  }
  const Plan plan = make_plan(smoke);
  for (const Work& work : plan.works) {
    auto* const timed = benchmark::RegisterBenchmark(work.name, [&work](benchmark::State& state) {
      while (state.KeepRunning()) {
        work.run();
      }
    });
    timed->UseRealTime();
    if (smoke) {
      timed->Iterations(1);
    } else {
      timed->MinTime(0.1)->Repetitions(3);
    }
  }
  Stopwatch stopwatch;
  benchmark::RunSpecifiedBenchmarks(&stopwatch);
  print_table(plan, stopwatch.seconds);
  return 0;
}
