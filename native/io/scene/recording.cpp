#include "io/scene/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <span>

#include "base/encoding.hpp"
#include "io/report/csv.hpp"
#include "io/scene/scene_reader.hpp"
#include "io/scene/typed.hpp"
#include "observe/flights.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

struct SampleList {
  std::string_view key;
  std::vector<Sample> Frame::* samples;
};
constexpr std::array<SampleList, 3> sample_lists{
    {{"spawned", &Frame::spawned}, {"entities", &Frame::entities}, {"gone", &Frame::gone}}};

std::string vector_text(Vec3 v) {
  return fmt::format("[{}, {}, {}]", json_number(v.x), json_number(v.y), json_number(v.z));
}

std::string sample_text(const Sample& sample) {
  // An id is text, since readers of JSON round whole numbers above 2^53.
  return fmt::format(
      R"({{"id": "{}", "entity": "{}", "position": {}, "velocity": {}, "fuse": {}, "power": {}, )"
      R"("grounded": {}}})",
      sample.id, name_of(sample.entity), vector_text(sample.position), vector_text(sample.velocity),
      sample.fuse, json_number(sample.power), sample.grounded);
}

std::int64_t read_id(const JsonView& value) {
  const std::string& text = value.text();
  std::int64_t id = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
  if (error != std::errc{} || end != text.data() + text.size()) {
    value.fail_kind("a whole number in quotes");
  }
  return id;
}

Sample read_sample(const JsonView& object) {
  constexpr std::array<std::string_view, 7> keys{"id",   "entity", "position", "velocity",
                                                 "fuse", "power",  "grounded"};
  object.allow_keys(keys);
  return {read_id(object.at("id")),
          object.at("entity").parsed(parse_entity),
          object.at("position").point(),
          object.at("velocity").point(),
          object.at("fuse").whole(),
          static_cast<float>(object.at("power").number(0, limits::blast_power)),
          object.at("grounded").boolean()};
}

Frame read_frame(const JsonView& object) {
  constexpr std::array<std::string_view, 4> keys{"tick", "spawned", "entities", "gone"};
  object.allow_keys(keys);
  Frame frame{object.at("tick").whole()};
  for (const SampleList& list : sample_lists) {
    if (const std::optional<JsonView> samples = object.find(list.key)) {
      for (std::size_t i = 0; i < samples->size(); ++i) {
        (frame.*list.samples).push_back(read_sample(samples->item(i)));
      }
    }
  }
  return frame;
}

const PathPoint* state_at(std::span<const PathPoint> path, int tick) {
  const PathPoint& nearest = observed::nearest_state(path, tick);
  return nearest.tick == tick ? &nearest : nullptr;
}

void write_state(CsvWriter& csv, const PathPoint* state) {
  if (state == nullptr) {
    csv.texts({"", "", "", "", "", "", ""});
  } else {
    csv.point(state->position).point(state->velocity).number(state->fuse);
  }
}

}  // namespace

std::string write_recording(const Recording& recording) {
  std::string text = fmt::format("{{\n\"format\": {},\n\"stage\": {},\n\"frames\": [",
                                 recording_version, trimmed(write_scene(recording.stage)));
  auto out = std::back_inserter(text);
  for (const Frame& frame : recording.frames) {
    fmt::format_to(out, "{}\n{{\"tick\": {}", &frame == recording.frames.data() ? "" : ",",
                   frame.tick - recording.frames.front().tick);
    for (const SampleList& list : sample_lists) {
      const std::vector<Sample>& samples = frame.*list.samples;
      for (const Sample& sample : samples) {
        text += &sample == samples.data() ? fmt::format(", \"{}\": [\n  ", list.key) : ",\n  ";
        text += sample_text(sample);
      }
      text += samples.empty() ? "" : "]";
    }
    text += '}';
  }
  return text + "\n]}\n";
}

Recording read_recording(std::string_view bytes) {
  const JsonDocument document(bytes);
  const JsonView root = document.root();
  const JsonView format = root.at("format");
  if (format.whole(1) > recording_version) {
    format.fail("newer_recording",
                "A newer tntaim wrote this recording. Update tntaim to read it.");
  }
  constexpr std::array<std::string_view, 3> keys{"format", "stage", "frames"};
  root.allow_keys(keys);
  Recording recording{read_scene(root.at("stage"))};
  const JsonView frames = root.at("frames");
  for (std::size_t i = 0; i < frames.size(); ++i) {
    recording.frames.push_back(read_frame(frames.item(i)));
  }
  return recording;
}

void write_csv(std::ostream& out, const Trace& trace) {
  CsvWriter csv(out);
  csv.texts({"group", "tick"});
  for (const std::string side : {"real_", "predicted_"}) {
    for (const char* column : {"x", "y", "z", "vx", "vy", "vz", "fuse"}) {
      csv.text(side + column);
    }
  }
  csv.text("distance").end_row();
  for (const TracedFlight& flight : trace.flights) {
    const int last = std::max(flight.real.back().tick, flight.predicted.back().tick);
    for (int tick = flight.real.front().tick; tick <= last; ++tick) {
      const PathPoint* real = state_at(flight.real, tick);
      const PathPoint* predicted = state_at(flight.predicted, tick);
      csv.text(flight.group).number(tick);
      write_state(csv, real);
      write_state(csv, predicted);
      if (real != nullptr && predicted != nullptr) {
        csv.number(observed::distance(real->position, predicted->position));
      } else {
        csv.text("");
      }
      csv.end_row();
    }
  }
}

}  // namespace tntaim
