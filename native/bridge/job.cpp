#include "bridge/job.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <new>
#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>

#include "base/encoding.hpp"
#include "bridge/operations/operations.hpp"
#include "io/report/results_json.hpp"

namespace tntaim::bridge {
namespace {

struct Operation {
  std::string_view name;
  Json (*run)(Job&);
};

constexpr auto operations = std::to_array<Operation>({
    {"examples", list_examples},
    {"open", open_cannon},
    {"import", import_file},
    {"place", place_cannon},
    {"set", check_setting},
    {"rename", rename_group},
    {"range", change_range},
    {"switches", change_switches},
    {"add_to_dial", add_to_dial},
    {"remove_from_dial", remove_from_dial},
    {"find_build", find_build},
    {"scan", scan_build},
    {"press", press_input},
    {"controls", list_controls},
    {"read_place", read_typed_place},
    {"stalest", list_stalest},
    {"predict", predict_shot},
    {"solve", solve_target},
    {"picture", draw_solution},
    {"spread", spread_shots},
    {"damage", shot_damage},
    {"blast", single_blast},
    {"table", tabulate_ranges},
    {"fire", plan_shot},
    {"fire_in_world", plan_shot_in_world},
    {"kick", draw_kick},
    {"live", follow_entities},
    {"step", step_entities},
    {"learn", learn_cannon},
    {"trace", trace_shots},
    {"advice", check_advice},
    {"plan_selftest", plan_selftest},
    {"judge", judge_selftest},
});

struct ColumnsNeeded : std::exception {
  explicit ColumnsNeeded(std::vector<Chunk> missing) : chunks(std::move(missing)) {}
  std::vector<Chunk> chunks;
};

Answer tagged(std::string_view key, const Json& value) {
  return {"{\"" + std::string(key) + "\":" + json_text(value) + "}"};
}

}  // namespace

Job::Job(Request request, std::shared_ptr<CopiedTerrain> terrain, std::shared_ptr<Caches> caches)
    : request_(std::move(request)),
      caches_(std::move(caches)),
      handle_(request_.cannon),
      saved_(handle_ == 0 ? std::nullopt : caches_->cannons.find(handle_)),
      copied_(std::move(terrain)) {
  if (copied_) {
    snapshot_ = copied_->snapshot();
    may_clear_ = copied_->bytes() > 0;
    loop_ = TerrainLoop(
        snapshot_->world(),
        [](const std::vector<Chunk>& chunks) -> World { throw ColumnsNeeded(chunks); }, budget);
  }
}

bool Job::lacks_text() const { return handle_ != 0 && !saved_ && request_.payload.empty(); }

Answer Job::run(const Control& control) {
  control_ = control;
  dots_.clear();
  try {
    check_floating_point();
    return run_operation();
  } catch (ColumnsNeeded& needed) {
    asked_ = std::move(needed.chunks);
    return {tagged("missing", chunks_json(asked_)).json, {}, true};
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

Answer Job::run_operation() {
  if (!document_) {
    document_.emplace(request_.json);
  }
  const JsonView name = arguments().at("op");
  for (const Operation& operation : operations) {
    if (operation.name == name.text()) {
      control_.check();
      Answer result = tagged("result", operation.run(*this));
      result.dots = std::move(dots_);
      return result;
    }
  }
  name.fail("unknown_operation", "There is no operation \"{op}\". Update the library.",
            {{"op", excerpt(name.text())}});
}

void Job::take_columns() {
  const World world = copied_->snapshot()->world();
  if (std::ranges::any_of(asked_, [&](Chunk chunk) { return world.column(chunk) == nullptr; })) {
    // There was no room for them.
    if (std::exchange(may_clear_, false)) {
      copied_->clear();
    } else {
      loop_.give_up();
    }
  }
  snapshot_ = copied_->snapshot();
  loop_.supply(snapshot_->world());
  if (loop_.spent()) {
    snapshot_ = std::make_shared<TerrainSnapshot>(snapshot_->host(), loop_.world());
  }
}

const CopiedTerrain& Job::copied_terrain() const {
  if (!copied_) {
    refuse("needs_world", "This needs a server's world. Run it in one.");
  }
  return *copied_;
}

const TerrainSnapshot& Job::snapshot() const {
  static_cast<void>(copied_terrain());
  return *snapshot_;
}

const Cannon& Job::saved_cannon() {
  if (!saved_) {
    ++caches_->parsed;
    saved_.emplace(read_scene(request_.payload));
    handle_ = handle_ == 0 ? new_handle() : handle_;
    caches_->cannons.keep(handle_, *saved_);
  }
  return *saved_;
}

Cannon Job::cannon() {
  const Cannon& saved = saved_cannon();
  return snapshot_ ? snapshot_->cannon(handle_, saved.scene()) : saved;
}

void Job::open(Scene scene) {
  saved_ = Cannon(std::move(scene));
  handle_ = new_handle();
  caches_->cannons.keep(handle_, *saved_);
}

Json Job::add_dots(std::span<const Vec3> points) {
  Json place = Json::array({dots_.size(), points.size()});
  for (const Vec3 point : points) {
    dots_.insert(dots_.end(), {point.x, point.y, point.z});
  }
  return place;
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

}  // namespace tntaim::bridge
