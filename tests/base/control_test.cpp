#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <thread>

#include "tntaim/format.hpp"

namespace tntaim {
namespace {

TEST_CASE("callers that share a pool each have every index run once", "[threads]") {
  WorkerPool pool(3);
  const auto count_runs = [&](std::vector<int>& runs) {
    for (int round = 0; round < 50; ++round) {
      pool.for_each(runs.size(), [&](std::size_t index) { ++runs[index]; });
    }
  };
  std::vector<int> first(100);
  std::vector<int> second(7);
  std::thread other([&] { count_runs(second); });
  count_runs(first);
  other.join();
  CHECK(first == std::vector(100, 50));
  CHECK(second == std::vector(7, 50));
}

TEST_CASE("a pool rethrows the failure of the lowest index", "[threads]") {
  WorkerPool pool(3);
  const auto fail_from_five = [](std::size_t index) {
    if (index >= 5) {
      throw std::runtime_error(std::to_string(index));
    }
  };
  CHECK_THROWS_WITH(pool.for_each(100, fail_from_five), "5");
}

TEST_CASE("every kind of solve stops when cancelled or past its deadline", "[threads]") {
  WorkerPool pool(2);
  const std::atomic<bool> cancelled = true;
  const auto past = std::chrono::steady_clock::now() - std::chrono::seconds(1);
  for (const char* name : {"shaft", "two-bank"}) {
    const Cannon cannon(example_scene(name));
    CHECK_THROWS_WITH(solve(cannon, {}, {.pool = &pool, .cancel = &cancelled}), "cancelled");
    CHECK_THROWS_WITH(solve(cannon, {}, {.pool = &pool, .deadline = past}), "the deadline passed");
    CHECK_THROWS_AS(spread(cannon, cannon.default_setting(), {}, {.cancel = &cancelled}),
                    Interrupted);
  }
}

}  // namespace
}  // namespace tntaim
