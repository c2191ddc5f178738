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
#include "io/scene/scene_reader.hpp"

namespace tntaim::bridge {
namespace {

struct Operation {
  std::string_view name;
  Json (*run)(Job&);
  Effort effort = Effort::run;
};

constexpr auto operations = std::to_array<Operation>({
    {"examples", list_examples, Effort::light},
    {"open", open_cannon, Effort::light},
    {"import", import_file, Effort::light},
    {"place", place_cannon, Effort::light},
    {"set", check_setting, Effort::light},
    {"rename", rename_group, Effort::light},
    {"range", change_range, Effort::light},
    {"switches", change_switches, Effort::light},
    {"add_to_dial", add_to_dial, Effort::light},
    {"remove_from_dial", remove_from_dial, Effort::light},
    {"find_build", find_build},
    {"scan", scan_build},
    {"scan_file", scan_file},
    {"press", press_input},
    {"controls", list_controls},
    {"plan", list_plan},
    {"export", export_plan},
    {"mistakes", list_mistakes},
    {"site", list_sites, Effort::search},
    {"read_place", read_typed_place, Effort::light},
    {"stalest", list_stalest, Effort::light},
    {"predict", predict_shot},
    {"solve", solve_target, Effort::search},
    {"design", design_cannon, Effort::search},
    {"solve_each", solve_targets, Effort::search},
    {"picture", draw_solution, Effort::search},
    {"spread", spread_shots, Effort::search},
    {"damage", shot_damage},
    {"blast", single_blast},
    {"table", tabulate_ranges, Effort::search},
    {"fire", plan_shot},
    {"fire_in_world", plan_shot_in_world},
    {"kick", draw_kick, Effort::light},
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

Operation operation_in(const JsonView& arguments) {
  const JsonView name = arguments.at("op");
  for (const Operation& operation : operations) {
    if (operation.name == name.text()) {
      return operation;
    }
  }
  name.fail("unknown_operation", "There is no operation \"{op}\". Update the library.",
            {{"op", excerpt(name.text())}});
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

Claim Job::claim() {
  constexpr double most_exact = 0x1p53;
  try {
    const std::optional<JsonView> owner = read_arguments().find("owner");
    return {owner ? static_cast<Owner>(owner->number(-most_exact, most_exact)) : 0,
            operation_in(arguments()).effort};
  } catch (const InputError&) {
    return {.effort = Effort::light};
  }
}

std::optional<Answer> Job::so_far() const {
  const std::scoped_lock lock(so_far_mutex_);
  return so_far_;
}

void Job::offer(const Json& result) {
  Answer answer = tagged("result", result);
  answer.dots = dots_;
  const std::scoped_lock lock(so_far_mutex_);
  so_far_ = std::move(answer);
}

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
    return stop.timed_out() && so_far_ ? *so_far_ : tagged("interrupted", stop.timed_out());
  } catch (const std::bad_alloc&) {
    return tagged("fault", json_of(diagnostic("out_of_memory",
                                              "The server ran out of memory. Ask for less.")));
  } catch (const std::exception& error) {
    return tagged(
        "fault", json_of(diagnostic("internal_error", "tntaim failed: {cause}. Please report this.",
                                    {{"cause", error.what()}})));
  }
}

JsonView Job::read_arguments() {
  if (!document_) {
    document_.emplace(request_.json);
  }
  return arguments();
}

Answer Job::run_operation() {
  const Operation operation = operation_in(read_arguments());
  control_.check();
  Answer result = tagged("result", operation.run(*this));
  result.dots = std::move(dots_);
  return result;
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
  Cannon standing = snapshot_ ? snapshot_->cannon(handle_, saved.scene()) : saved;
  std::optional<Scene> changed = with_physics(*this, standing.scene());
  if (!changed) {
    return standing;
  }
  return snapshot_ ? Cannon(std::move(*changed), snapshot_->world()) : Cannon(std::move(*changed));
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

std::optional<Scene> with_physics(const Job& job, const Scene& scene) {
  const std::optional<JsonView> keys = job.arguments().find("physics");
  const Physics physics = keys ? read_physics(*keys, scene.physics) : scene.physics;
  if (physics == scene.physics) {
    return std::nullopt;
  }
  Scene changed = scene;
  changed.physics = physics;
  return changed;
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
