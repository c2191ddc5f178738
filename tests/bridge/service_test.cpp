#include "bridge/service.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cfenv>
#include <filesystem>
#include <thread>

#ifdef __linux__
#include <sys/resource.h>
#endif

#include "bridge/requests.hpp"

namespace tntaim::test {
namespace {

using namespace bridge;
using namespace std::chrono_literals;

/// Takes hours unless it is stopped: a hundred thousand shots of 2,000 TNT and 200 payloads.
Request endless(int owner = 0) {
  Request spread = request("spread", "\"owner\": " + std::to_string(owner) + ",", 100'000);
  Scene scene = example_scene("shaft");
  scene.groups.at(0).count = {2000};
  scene.groups.at(1).count = {200};
  spread.payload = write_scene(scene);
  return spread;
}

Answer awaited(Service& service) { return service.take_answer(service.await_job().value()); }

}  // namespace

TEST_CASE("any number of threads gives the same answer", "[threads]") {
  const Request solve =
      request("solve", R"("target": {"point": [90, 64, 0.5], "any_height": false},)");
  const Answer alone = answer(solve);
  REQUIRE(kind_of(alone) == "result");
  for (const int threads : {1, 4}) {
    Service service(threads);
    REQUIRE(service.submit(solve, 0, 1h));
    REQUIRE(service.submit(solve, 0, 1h));
    CHECK(awaited(service).json == alone.json);
    CHECK(awaited(service).dots == alone.dots);
  }
}

TEST_CASE("a job stops when it is cancelled or its deadline passes", "[threads]") {
  Service service(1);
  const Handle running = service.submit(endless(), 0, 1h);
  const Handle waiting = service.submit(endless(), 0, 2h);
  CHECK_THROWS_AS(service.take_answer(waiting), BadHandle);
  service.cancel(waiting);
  CHECK(service.await_job() == waiting);
  service.cancel(running);
  CHECK(awaited(service).json == R"({"interrupted":false})");
  service.submit(endless(), 0, 20ms);
  CHECK(awaited(service).json == R"({"interrupted":true})");
}

TEST_CASE("three endless jobs on one thread hold up no other", "[threads]") {
  Service service(1);
  for (const int owner : {1, 2, 3}) {
    service.submit(endless(owner), 0, 1h);
  }
  const std::string target = R"("target": {"point": [90, 64, 0.5], "any_height": false},)";
  for (const Request& other :
       {request("open", R"("owner": 1,)"), request("predict", R"("owner": 1,)"),
        request("solve", R"("owner": 4,)" + target)}) {
    const Handle job = service.submit(other, 0, 2h);
    REQUIRE(service.await_job() == job);
    CHECK(kind_of(service.take_answer(job)) == "result");
  }
  CHECK(service.usage().jobs == 3);
}

TEST_CASE("a solve offers its best so far, and gives it once its deadline has passed",
          "[threads]") {
  Request aim = request(
      "solve", R"("keep_partial": true, "target": {"point": [90, 64, 0.5], "any_height": false},)",
      100'000);
  Scene scene = example_scene("shaft");
  scene.groups.at(0).count = {2000};
  aim.payload = write_scene(scene);
  Job job(aim, nullptr, std::make_shared<Caches>());
  const Control late{.deadline = std::chrono::steady_clock::now() - 1s};
  CHECK(job.run(late).json == R"({"interrupted":true})");

  std::atomic<bool> cancel{false};
  std::thread solver([&] {
    job.run({.cancel = &cancel});
    cancel = true;
  });
  while (!job.so_far() && !cancel) {
    std::this_thread::sleep_for(5ms);
  }
  cancel = true;
  solver.join();
  const JsonDocument given(job.run(late).json);
  const JsonView result = given.root().at("result");
  CHECK(result.at("partial").boolean());
  CHECK(result.at("warnings").item(0).at("code").text() == "stopped_early");
  CHECK(result.at("solutions").size() > 0);
}

TEST_CASE("a request's claim comes from its owner and its operation") {
  const auto claim_of = [](Request asked) {
    return Job(std::move(asked), nullptr, std::make_shared<Caches>()).claim();
  };
  CHECK(claim_of(request("solve", R"("owner": 5000000000,)")).owner == 5'000'000'000);
  CHECK(claim_of(request("solve")).effort == Effort::search);
  CHECK(claim_of(request("predict")).effort == Effort::run);
  CHECK(claim_of(request("open")).effort == Effort::light);
  CHECK(claim_of({"{"}).effort == Effort::light);
}

TEST_CASE("a job that waits for columns holds no thread, and keeps its handle", "[threads]") {
  Service service(1);
  const Handle terrain = service.open_terrain(decode_world(world_json));
  const Handle job = service.submit(request("predict"), terrain, 1h);
  Answer last = awaited(service);
  REQUIRE(last.waits);
  CHECK_THROWS_AS(service.take_answer(job), BadHandle);

  service.submit(request("open"), 0, 2h);
  CHECK(kind_of(awaited(service)) == "result");

  while (last.waits) {
    for (const Chunk chunk : missing_in(last)) {
      service.put_columns(terrain, ground(chunk));
    }
    service.resume(job);
    REQUIRE(service.await_job() == job);
    last = service.take_answer(job);
  }
  CHECK(last.dots == answer(request("predict")).dots);
  CHECK(service.usage().submitted == 2);
  CHECK(service.usage().jobs == 0);
}

TEST_CASE("a job that waits can be cancelled, whether its answer was taken or not", "[threads]") {
  Service service(1);
  const Handle terrain = service.open_terrain(decode_world(world_json));
  for (const bool taken : {true, false}) {
    const Handle job = service.submit(request("predict"), terrain, 1h);
    REQUIRE(service.await_job() == job);
    if (taken) {
      REQUIRE(service.take_answer(job).waits);
    }
    service.cancel(job);
    service.resume(job);
    CHECK(service.take_answer(job).json == R"({"interrupted":false})");
    CHECK(service.usage().jobs == 0);
  }
}

TEST_CASE("a cannon is parsed once, and again only by an engine that lacks it", "[threads]") {
  Service first(1);
  const Answer opened = first.answer_now(request("open"), 0);
  Request by_handle = request("predict");
  const std::string text = std::exchange(by_handle.payload, "");
  by_handle.cannon =
      static_cast<Handle>(JsonDocument(opened.json).root().at("result").at("handle").number());
  first.submit(by_handle, 0, 1h);
  const Answer shot = awaited(first);
  CHECK(kind_of(shot) == "result");
  CHECK(first.usage().parsed == 1);

  Service second(1);
  CHECK(second.submit(by_handle, 0, 1h) == Service::lacks_text);
  second.submit({by_handle.json, text, {}, by_handle.cannon}, 0, 1h);
  CHECK(awaited(second).json == shot.json);
  second.submit(by_handle, 0, 1h);
  CHECK(awaited(second).json == shot.json);
  CHECK(second.usage().parsed == 1);
}

TEST_CASE("the queue is bounded", "[threads]") {
  Service service(1);
  for (std::size_t i = 0; i < Service::most_jobs; ++i) {
    REQUIRE(service.submit({"{}"}, 0, 1h));
  }
  CHECK_FALSE(service.submit({"{}"}, 0, 1h));
  CHECK(kind_of(awaited(service)) == "refused");
  CHECK_FALSE(service.submit({std::string(Service::most_request_bytes + 1, ' ')}, 0, 1h));
  CHECK(service.submit({"{}"}, 0, 1h));
  CHECK(Service(1000).usage().threads == Service::most_threads);
}

TEST_CASE("a stale handle, or one of another kind or engine, reaches nothing", "[threads]") {
  Service service(1);
  const Handle stale = service.open_terrain(decode_world(world_json));
  service.close_terrain(stale);
  const Handle fresh = service.open_terrain(decode_world(world_json));
  CHECK_THROWS_AS(service.put_columns(stale, {}), BadHandle);
  CHECK_THROWS_AS(service.submit({"{}"}, stale, 1h), BadHandle);
  CHECK_THROWS_AS(service.take_answer(fresh), BadHandle);
  CHECK_THROWS_AS(Service(1).put_columns(fresh, {}), BadHandle);
  CHECK(service.put_columns(fresh, ground({0, 0})));
}

TEST_CASE("closing in mid-job wakes the waiter and frees everything", "[threads]") {
  Service service(4);
  service.put_columns(service.open_terrain(decode_world(world_json)), ground({0, 0}));
  for (int i = 0; i < 4; ++i) {
    service.submit(endless(), 0, 1h);
  }
  std::optional<Handle> seen = 1;
  std::thread waiter([&] { seen = service.await_job(); });
  std::thread second_closer([&] { service.close(); });
  service.close();
  waiter.join();
  second_closer.join();
  CHECK_FALSE(seen);
  const Usage usage = service.usage();
  CHECK(usage.threads == 0);
  CHECK(usage.jobs + usage.terrains + usage.terrain_bytes + usage.cache_bytes == 0);
  CHECK_THROWS_AS(service.submit({"{}"}, 0, 1h), BadHandle);
}

#ifdef __linux__
TEST_CASE("the engine's threads give way to the caller's, whose priority is kept", "[threads]") {
  const auto threads_in_background = [] {
    return std::ranges::count_if(
        std::filesystem::directory_iterator("/proc/self/task"), [](const auto& task) {
          return getpriority(PRIO_PROCESS, static_cast<id_t>(std::stoul(task.path().filename()))) >=
                 10;
        });
  };
  const int own = getpriority(PRIO_PROCESS, 0);
  const Service service(6);
  CHECK(threads_in_background() >= 6);
  CHECK(getpriority(PRIO_PROCESS, 0) == own);
}
#endif

TEST_CASE("the threads do not inherit a changed rounding mode", "[threads]") {
  std::fesetround(FE_UPWARD);
  Service service(1);
  const int left_as = std::fegetround();
  std::fesetround(FE_TONEAREST);
  CHECK(left_as == FE_UPWARD);
  service.submit(request("predict"), 0, 1h);
  CHECK(awaited(service).json == answer(request("predict")).json);
}

}  // namespace tntaim::test
