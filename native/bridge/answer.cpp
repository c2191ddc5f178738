#include "bridge/answer.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <new>
#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>

#include "base/encoding.hpp"
#include "bridge/operations.hpp"
#include "io/report/results_json.hpp"

namespace tntaim::service {
namespace {

struct Operation {
  std::string_view name;
  Json (*run)(Task&);
};

constexpr std::array<Operation, 24> operations{{
    {"examples", list_examples}, {"describe", describe_cannon},
    {"import", import_file},     {"place", place_cannon},
    {"set", check_setting},      {"rename", rename_group},
    {"range", change_range},     {"switches", change_switches},
    {"predict", predict_shot},   {"solve", solve_target},
    {"picture", draw_solution},  {"spread", spread_shots},
    {"blast", single_blast},     {"table", tabulate_ranges},
    {"fire", plan_shot},         {"fire_in_world", plan_shot_in_world},
    {"kick", draw_kick},         {"live", follow_entities},
    {"step", step_entities},     {"learn", learn_cannon},
    {"trace", trace_shots},      {"plan_selftest", plan_selftest},
    {"judge", judge_selftest},   {"advice", check_advice},
}};

Answer tagged(std::string_view key, const Json& value) {
  return {"{\"" + std::string(key) + "\":" + json_text(value) + "}"};
}

Json nearest_first(ColumnsNeeded needed) {
  const Chunk centre = chunk_of(cell_at(needed.around));
  std::ranges::stable_sort(needed.chunks, {}, [centre](Chunk chunk) {
    const std::int64_t x = std::int64_t{chunk.x} - centre.x;
    const std::int64_t z = std::int64_t{chunk.z} - centre.z;
    return (x * x) + (z * z);
  });
  return list_of(needed.chunks, [](Chunk chunk) { return Json::array({chunk.x, chunk.z}); });
}

Answer run(const Request& request, std::shared_ptr<const Site> site, const Control& control,
           SolveCache* cache) {
  const JsonDocument document(request.json);
  const JsonView arguments = document.root();
  const JsonView name = arguments.at("op");
  const auto* operation =
      std::find_if(operations.data(), operations.data() + operations.size(),
                   [&](const Operation& one) { return one.name == name.text(); });
  if (operation == operations.data() + operations.size()) {
    name.fail("unknown_operation", "There is no operation \"{op}\". Update the library.",
              {{"op", excerpt(name.text())}});
  }
  const std::optional<JsonView> last_round = arguments.find("last_round");
  if (last_round && last_round->boolean()) {
    site = std::make_shared<Site>(site->host(), site->terrain().closed());
  }
  control.check();
  Task task{request, arguments, *site, control, cache};
  try {
    Answer result = tagged("result", operation->run(task));
    result.dots = std::move(task.dots);
    return result;
  } catch (ColumnsNeeded& needed) {
    return tagged("missing", nearest_first(std::move(needed)));
  }
}

}  // namespace

Answer answer(const Request& request, std::shared_ptr<const Site> site, const Control& control,
              SolveCache* cache) {
  try {
    check_floating_point();
    return run(request, std::move(site), control, cache);
  } catch (const InputError& error) {
    return tagged("refused", json_of(error.diagnostic()));
  } catch (const Interrupted& stop) {
    return tagged("interrupted", stop.timed_out());
  } catch (const std::bad_alloc&) {
    return tagged("fault", json_of(diagnostic("out_of_memory",
                                              "The server ran out of memory. Ask for less.")));
  } catch (const std::exception& error) {
    return tagged(
        "fault", json_of(diagnostic("internal_error", "tntaim failed: {cause}. Please report this.",
                                    {{"cause", error.what()}})));
  }
}

void check_floating_point() {
  // Volatile, so that the processor works these out and not the compiler.
  const volatile double one = 1;
  const volatile double crumb = 0x1p-60;
  const volatile double least_normal = std::numeric_limits<double>::min();
  const volatile double subnormal = least_normal / 2;
  const bool nearest = one + crumb == one && one - crumb == one;
  if (!nearest || subnormal * 2 != least_normal) {
    refuse("floating_point_mode",
           "Another native library has changed how this thread rounds numbers, so answers would "
           "not be the game's. Find the plugin that brings it, and remove it.");
  }
}

}  // namespace tntaim::service
