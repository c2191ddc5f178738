/// Operations on entities that a host has seen.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "bridge/operations/operations.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/recording.hpp"
#include "io/scene/scene_reader.hpp"
#include "io/scene/typed.hpp"
#include "observe/advice.hpp"
#include "observe/flights.hpp"

namespace tntaim::bridge {
namespace {

using observed::distance;

std::vector<Frame> frames_of(const Job& job) {
  std::vector<std::string> blocks;
  if (const std::optional<JsonView> list = job.arguments().find("falling_blocks")) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      blocks.push_back(list->item(i).text());
    }
  }
  return decode_frames(job.request().samples, blocks);
}

std::vector<Sample> entities_of(const Job& job) {
  std::vector<Frame> frames = frames_of(job);
  return frames.empty() ? std::vector<Sample>{} : std::move(frames.front().entities);
}

Recording recording_of(const Job& job) { return {job.snapshot().host().stage, frames_of(job)}; }

Vec3 first_seen(const Recording& recording) {
  for (const Frame& frame : recording.frames) {
    if (!frame.entities.empty()) {
      return frame.entities.front().position;
    }
  }
  return {};
}

/// Its tracks are those of the entities, in their order.
Prediction future_of(Job& job, Scene stage, std::span<const Sample> entities) {
  if (entities.empty()) {
    return {};
  }
  const Scene scene = live_scene(std::move(stage), entities);
  Prediction prediction = job.terrain().run(start_of(scene), [&] {
    return predict(Cannon(scene, job.terrain().world()), {},
                   {.ticks = ticks_of(job), .paths = Paths::all}, job.control());
  });
  prediction.entities.resize(entities.size());
  return prediction;
}

Json frame_json(int tick, std::span<const Sample> entities, std::span<const Track> tracks) {
  Json object;
  object["tick"] = tick;
  for (const char* list : {"spawned", "entities", "gone"}) {
    object[list] = Json::array();
  }
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const Track& track = tracks[i];
    const PathPoint& state = observed::nearest_state(track.path, tick);
    if (state.tick == tick) {
      const bool ends = track.end.event != Event::running && track.end.tick == tick;
      object[ends ? "gone" : "entities"].push_back(sample_json(entities[i], state));
    }
  }
  return object;
}

void add_parting(Json& object, const std::optional<Parting>& parting) {
  if (parting) {
    Json& place = object["parting"];
    place["tick"] = parting->tick;
    place["flight"] = parting->flight;
    place["real"] = json_of(parting->real.position);
    place["predicted"] = json_of(parting->predicted.position);
    place["distance"] = distance(parting->real.position, parting->predicted.position);
    place["cause"] = json_of(parting->cause);
  }
}

Json add_positions(Job& job, std::span<const PathPoint> path) {
  std::vector<Vec3> positions;
  for (const PathPoint& state : path) {
    positions.push_back(state.position);
  }
  return job.add_dots(positions);
}

/// A row takes 300 bytes, and is copied several times on its way to a file.
std::string csv_of(Trace traced, std::vector<Diagnostic>& warnings) {
  constexpr std::size_t most_rows = 30'000;
  std::vector<TracedFlight> flights = std::exchange(traced.flights, {});
  std::size_t rows = 0;
  for (std::size_t i = 0; i < flights.size(); ++i) {
    rows += std::max(flights[i].real.size(), flights[i].predicted.size());
    if (rows <= most_rows || (traced.parting && traced.parting->flight == i)) {
      traced.flights.push_back(std::move(flights[i]));
    }
  }
  if (traced.flights.size() < flights.size()) {
    warnings.push_back(diagnostic("csv_cut_short",
                                  "The CSV holds only {kept} of the {flights} flights.",
                                  {{"kept", std::to_string(traced.flights.size())},
                                   {"flights", std::to_string(flights.size())}}));
  }
  std::ostringstream csv;
  write_csv(csv, traced);
  return csv.str();
}

template <typename Value>
Json differences_json(const std::vector<observed::Difference<Value>>& differences) {
  const auto value_json = [](Value value) {
    if constexpr (std::is_same_v<Value, Vec3>) {
      return json_of(value);
    } else {
      return value;
    }
  };
  return list_of(differences, [&](const observed::Difference<Value>& one) {
    Json object;
    object["group"] = one.group;
    object["entity"] = name_of(one.entity);
    object["real"] = value_json(one.real);
    object["advised"] = value_json(one.advised);
    return object;
  });
}

}  // namespace

Json sample_json(const Sample& sample, const PathPoint& state) {
  Json object;
  object["id"] = sample.id;
  object["kind"] = name_of(sample.entity);
  object["position"] = json_of(state.position);
  object["velocity"] = json_of(state.velocity);
  object["fuse"] = state.fuse;
  object["power"] = sample.power;
  object["grounded"] = state.grounded;
  if (sample.entity == EntityKind::sand) {
    object["block"] = sample.block;
  }
  return object;
}

Json follow_entities(Job& job) {
  Prediction future = future_of(job, job.snapshot().host().stage, entities_of(job));
  for (std::size_t i = 0; i < future.entities.size(); ++i) {
    future.entities[i].index = static_cast<int>(i);
  }
  Json object;
  object["entities"] = arcs_json(job, future.entities);
  object["warnings"] = json_of(future.warnings);
  return object;
}

Json step_entities(Job& job) {
  const std::vector<Sample> entities = entities_of(job);
  if (entities.size() * static_cast<std::size_t>(ticks_of(job)) > limits::recorded_samples) {
    refuse("step_too_large", "That gives more than {limit} states. Step fewer ticks at once.",
           {{"limit", std::to_string(limits::recorded_samples)}});
  }
  Scene stage = job.snapshot().host().stage;
  stage.physics = read_physics(job.arguments().at("modded"), stage.physics);
  const Prediction future = future_of(job, std::move(stage), entities);
  Json frames = Json::array();
  for (int tick = 1, last = ticks_of(job); tick <= last; ++tick) {
    frames.push_back(frame_json(tick, entities, future.entities));
  }
  Json ends = Json::array();
  for (std::size_t i = 0; i < entities.size(); ++i) {
    if (const End& end = future.entities[i].end; end.event != Event::running) {
      ends.push_back({{"id", entities[i].id}, {"end", json_of(end)}});
    }
  }
  Json object;
  object["frames"] = std::move(frames);
  object["ends"] = std::move(ends);
  object["broken"] = broken_json(future.broken);
  return object;
}

Json learn_cannon(Job& job) {
  LearnOptions options{job.arguments().at("builder").point(), job.snapshot().host().name};
  if (job.handle() != 0) {
    options.earlier = job.saved_cannon().scene();
  }
  const Recording recording = recording_of(job);
  TerrainLoop& terrain = job.terrain();
  const Lesson lesson = terrain.run(
      options.builder, [&] { return learn(recording, terrain.world(), options, job.control()); });
  const Prediction prediction = terrain.run(options.builder, [&] {
    return predict(job.snapshot().cannon(lesson.scene), lesson.shot, {.ticks = ticks_of(job)},
                   job.control());
  });
  job.open(lesson.scene);
  Json object;
  object["cannon"] = cannon_json(job);
  object["shot"] = setting_json(job.saved_cannon(), lesson.shot);
  object["real_end"] = json_of(lesson.real_end);
  object["entities"] = arcs_json(job, prediction.entities);
  object["ignored"] = lesson.ignored;
  object["notes"] = json_of(lesson.notes);
  return object;
}

Json trace_shots(Job& job) {
  const Recording recording = recording_of(job);
  Trace traced = job.terrain().run(first_seen(recording), [&] {
    return trace(recording, job.terrain().world(), job.control());
  });
  Json object;
  object["flights"] = list_of(traced.flights, [&](const TracedFlight& flight) {
    Json one;
    one["id"] = flight.id;
    one["group"] = flight.group;
    one["entity"] = name_of(flight.entity);
    one["first_tick"] = flight.real.front().tick;
    one["real"] = add_positions(job, flight.real);
    one["predicted"] = add_positions(job, flight.predicted);
    one["error"] = flight.error;
    one["travelled"] = distance(flight.real.front().position, flight.real.back().position);
    return one;
  });
  object["compared"] = traced.compared;
  add_parting(object, traced.parting);
  object["scene"] = write_scene(traced.scene);
  std::vector<Diagnostic> warnings = traced.warnings;
  object["csv"] = csv_of(std::move(traced), warnings);
  object["warnings"] = json_of(warnings);
  return object;
}

Json check_advice(Job& job) {
  const Cannon cannon = job.cannon();
  const observed::AdviceCheck check =
      observed::check_advice(recording_of(job), job.arguments().at("builder").point(), cannon,
                             setting_of(job, cannon), target_of(job), job.control());
  Json object;
  object["counts"] = differences_json(check.counts);
  object["ticks"] = differences_json(check.ticks);
  object["places"] = differences_json(check.places);
  if (check.miss) {
    Json& miss = object["miss"];
    miss["position"] = json_of(check.miss->position);
    miss["distance"] = check.miss->distance;
    miss["gunner"] = json_of(check.miss->gunner);
    miss["ended"] = check.miss->ended;
  }
  return object;
}

Json plan_selftest(Job& job) {
  const Vec3 feet = job.arguments().at("feet").point();
  const SelfTestPlan plan = job.terrain().run(feet, [&] {
    return plan_self_test(job.snapshot().host().stage, job.terrain().world(), feet);
  });
  return spawns_json(plan.spawns);
}

Json judge_selftest(Job& job) {
  const Recording recording = recording_of(job);
  Verdict verdict;
  job.terrain().run(first_seen(recording), [&] {
    verdict = judge_self_test(recording, job.terrain().world(), job.control());
    return verdict.trace;
  });
  constexpr std::array<std::string_view, 3> outcomes{"passed", "failed", "inconclusive"};
  Json object;
  object["outcome"] = outcomes.at(static_cast<std::size_t>(verdict.outcome));
  object["summary"] = json_of(verdict.summary);
  object["compared"] = verdict.trace.compared;
  object["checks"] = verdict.checks;
  add_parting(object, verdict.trace.parting);
  object["recording"] = write_recording(verdict.recording);
  object["warnings"] = json_of(verdict.trace.warnings);
  return object;
}

}  // namespace tntaim::bridge
