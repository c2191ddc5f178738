#include "bridge/scheduler.hpp"

#include <algorithm>
#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <future>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "base/turn.hpp"

namespace tntaim::test {
namespace {

using namespace bridge;

constexpr int slice_steps = static_cast<int>(Scheduler::slice.count());
constexpr int head_start_steps =
    static_cast<int>(FairShare::head_start / std::chrono::milliseconds(1));

void wait_until(const std::function<bool()>& condition) {
  while (!condition()) {
    std::this_thread::yield();
  }
}

/// One core, and a clock that moves only by a millisecond for each step of work. So the order of
/// the steps is the same in every run.
class OneCore {
 public:
  OneCore() {
    scheduler.start(0, {-1, Effort::light}, [this](WorkerPool&) { gate_.get_future().wait(); });
  }

  /// Each step adds `letter` to the log.
  void add(char letter, Claim claim, int steps, const std::function<void()>& then = [] {}) {
    ++unfinished_;
    scheduler.start(letter, claim, [this, letter, steps, then](WorkerPool&) {
      for (int i = 0; i < steps; ++i) {
        log_ += letter;
        if (std::ssize(log_) == event_step_) {
          event_();
        }
        ++millis_;
        this_threads_turn()->offer_core();
      }
      then();
      --unfinished_;
    });
  }

  void at_step(int step, std::function<void()> event) {
    event_step_ = step;
    event_ = std::move(event);
  }

  std::string run(int never_begun = 0) {
    gate_.set_value();
    wait_until([&] { return unfinished_ == never_begun; });
    return log_;
  }

 private:
  std::promise<void> gate_;
  std::atomic<int> millis_{0};
  std::atomic<int> unfinished_{0};
  std::string log_;
  int event_step_ = 0;
  std::function<void()> event_;

 public:
  Scheduler scheduler{
      1, [this] {
        return std::chrono::steady_clock::time_point(std::chrono::milliseconds(millis_.load()));
      }};
};

std::ptrdiff_t count_in(const std::string& log, char letter, std::size_t from, std::size_t size) {
  return std::ranges::count(log.substr(from, size), letter);
}

}  // namespace

TEST_CASE("owners get equal time, however many jobs each has", "[threads]") {
  OneCore core;
  for (const char letter : {'a', 'b', 'c'}) {
    core.add(letter, {1, Effort::search}, 200);
  }
  core.add('z', {2, Effort::search}, 200);
  const std::string log = core.run();
  CHECK(std::abs(count_in(log, 'z', 0, 300) - 150) <= slice_steps);
  for (const char letter : {'a', 'b', 'c'}) {
    CHECK(std::abs(count_in(log, letter, 0, 300) - 50) <= 2 * slice_steps);
  }
}

TEST_CASE("a stream of short jobs does not starve its owner's long one", "[threads]") {
  OneCore core;
  core.add('a', {1, Effort::run}, 400);
  int left = 100;
  std::function<void()> add_short = [&] {
    if (left-- > 0) {
      core.add('s', {1, Effort::search}, slice_steps - 1, add_short);
    }
  };
  add_short();
  CHECK(count_in(core.run(), 'a', 0, 200) >= 100);
}

TEST_CASE("a newcomer goes before three long jobs, but only for its head start", "[threads]") {
  constexpr int arrival = 600;
  OneCore core;
  for (const char letter : {'a', 'b', 'c'}) {
    core.add(letter, {letter, Effort::search}, 3 * head_start_steps);
  }
  core.at_step(arrival + (3 * head_start_steps),
               [&] { core.add('n', {'n', Effort::search}, 2 * head_start_steps); });
  const std::string log = core.run();
  const std::size_t first = log.find('n');
  CHECK(first == arrival + (3 * head_start_steps));
  constexpr int alone = head_start_steps - (2 * slice_steps);
  CHECK(count_in(log, 'n', first, alone) == alone);
  CHECK(std::abs(count_in(log, 'n', first + head_start_steps, 800) - 200) <= 2 * slice_steps);
}

TEST_CASE("light work goes next, even of the owner who has had most", "[threads]") {
  OneCore core;
  core.add('a', {1, Effort::search}, 300);
  core.at_step(100, [&] {
    core.add('b', {2, Effort::search}, 50);
    core.add('l', {1, Effort::light}, 20);
  });
  CHECK(core.run().substr(99, 22) == "a" + std::string(20, 'l') + "b");
}

TEST_CASE("light work that turns out long takes turns", "[threads]") {
  OneCore core;
  core.add('l', {1, Effort::light}, 500);
  core.add('b', {2, Effort::search}, 1);
  CHECK(core.run().find('b') == static_cast<std::size_t>(Scheduler::longest_light.count()));
}

TEST_CASE("searches past the limit wait to begin, and other work does not", "[threads]") {
  OneCore core;
  for (int i = 0; i <= Scheduler::most_under_way_for_owner; ++i) {
    core.add(static_cast<char>('a' + i), {1, Effort::search}, 100);
  }
  core.add('r', {1, Effort::run}, 1);
  core.add('z', {2, Effort::search}, 1);
  const std::string log = core.run();
  const std::size_t first_end =
      std::min({log.rfind('a'), log.rfind('b'), log.rfind('c'), log.rfind('d')});
  CHECK(log.find('e') > first_end);
  CHECK(log.find('r') < 100);
  CHECK(log.find('z') < 100);
}

TEST_CASE("a job that is stopped before it begins never does", "[threads]") {
  OneCore core;
  core.add('a', {}, 2);
  core.add('b', {}, 2);
  CHECK(core.scheduler.stop('a'));
  CHECK_FALSE(core.scheduler.stop('a'));
  CHECK(core.run(1) == "bb");
}

TEST_CASE("no more threads run than there are cores, and each index runs once", "[threads]") {
  constexpr int cores = 3;
  constexpr int jobs = 8;
  constexpr std::size_t side = 12;
  std::atomic<int> millis{0};
  std::atomic<int> running{0};
  std::atomic<bool> too_many{false};
  std::atomic<int> ended{0};
  std::vector<int> runs(jobs * side * side);
  Scheduler scheduler(cores, [&] {
    return std::chrono::steady_clock::time_point(std::chrono::milliseconds(millis.load()));
  });
  for (int job = 0; job < jobs; ++job) {
    scheduler.start(job, {job, Effort::search}, [&, job](WorkerPool& pool) {
      pool.for_each(side, [&](std::size_t outer) {
        pool.for_each(side, [&](std::size_t inner) {
          if (++running > cores) {
            too_many = true;
          }
          ++runs[(((static_cast<std::size_t>(job) * side) + outer) * side) + inner];
          ++millis;
          std::this_thread::yield();
          --running;
          this_threads_turn()->offer_core();
        });
      });
      ++ended;
    });
  }
  wait_until([&] { return ended == jobs; });
  CHECK_FALSE(too_many);
  CHECK(std::ranges::count(runs, 1) == std::ssize(runs));
}

TEST_CASE("a lone job gets every core, and the failure of its lowest index", "[threads]") {
  constexpr int cores = 3;
  std::promise<std::string> failure;
  std::atomic<int> arrived{0};
  Scheduler scheduler(cores);
  scheduler.start(1, {}, [&](WorkerPool& pool) {
    try {
      pool.for_each(cores, [&](std::size_t index) {
        ++arrived;
        wait_until([&] { return arrived == cores; });
        throw std::runtime_error(std::to_string(index));
      });
    } catch (const std::runtime_error& error) {
      failure.set_value(error.what());
    }
  });
  CHECK(failure.get_future().get() == "0");
}

}  // namespace tntaim::test
