/// What several operations read from their request, and what players type.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "base/encoding.hpp"
#include "bridge/operations/operations.hpp"
#include "cannon/spelling.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/places.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::bridge {
namespace {

/// Of the space or equals sign, narrow or full-width, that the text starts with; else 0.
std::size_t gap_size(std::string_view text) {
  for (const std::string_view gap : {" ", "=", "　", "＝"}) {
    if (text.starts_with(gap)) {
      return gap.size();
    }
  }
  return 0;
}

void skip_gaps(std::string_view& text) {
  while (const std::size_t size = gap_size(text)) {
    text.remove_prefix(size);
  }
}

/// Takes the most words that make a known name, since a name may hold gaps; or else one word.
template <typename Known>
std::string_view take_name(std::string_view& text, const Known& known) {
  constexpr int most_gaps = 16;
  std::size_t size = 0;
  int gaps = 0;
  for (std::size_t end = 1; end <= text.size() && gaps <= most_gaps; ++end) {
    if (end == text.size() || gap_size(text.substr(end)) > 0) {
      size = gaps++ == 0 || known(text.substr(0, end)) ? end : size;
    }
  }
  const std::string_view name = text.substr(0, size);
  text.remove_prefix(size);
  skip_gaps(text);
  return name;
}

/// Such as "charge.count 16 shot.tick=40".
void add_typed(const Cannon& cannon, std::string_view text, Pairs& pairs) {
  for (skip_gaps(text); !text.empty();) {
    const std::string dial(
        take_name(text, [&](std::string_view name) { return find_named(cannon.dials(), name); }));
    if (text.empty()) {
      refuse("dial_needs_value", "{dial} needs a value, as in /tntaim set charge.count 12.",
             {{"dial", excerpt(dial)}});
    }
    pairs.emplace_back(dial, take_name(text, [&](std::string_view name) {
                         return find_named(cannon.scene().modes, name);
                       }));
  }
}

}  // namespace

int ticks_of(const Job& job) { return job.arguments().at("ticks").whole(1, limits::ticks); }

double tolerance_of(const Job& job) {
  return job.arguments().at("tolerance").number(0, limits::coordinate);
}

int shots_of(const Job& job) {
  constexpr int most_shots = 100'000;
  return job.arguments().at("shots").whole(1, most_shots);
}

bool intact_of(const Job& job) {
  const std::optional<JsonView> flag = job.arguments().find("intact");
  return flag && flag->boolean();
}

std::optional<std::int64_t> max_tnt_in(const JsonView& criteria) {
  // No cannon has more, and a double holds it exactly.
  constexpr double most = 0x1p53;
  const std::optional<JsonView> count = criteria.find("max_tnt");
  return count ? std::optional(static_cast<std::int64_t>(std::min(count->number(0), most)))
               : std::nullopt;
}

std::uint64_t seed_of(const Job& job) {
  const JsonView seed = job.arguments().at("seed");
  if (!seed.value().is_number_integer()) {
    seed.fail_kind("a whole number");
  }
  return seed.value().get<std::uint64_t>();
}

Target target_of(const Job& job) { return target_in(job.arguments().at("target")); }

Target target_in(const JsonView& object) {
  return {object.at("point").point(), object.at("any_height").boolean()};
}

Pairs dial_pairs(const Cannon& cannon, const JsonView& by_name,
                 const std::optional<JsonView>& typed) {
  Pairs pairs;
  for (const auto& [dial, value] : by_name.members()) {
    pairs.emplace_back(dial, value.text());
  }
  if (typed) {
    add_typed(cannon, typed->text(), pairs);
  }
  return pairs;
}

std::vector<std::optional<int>> dials_of(const Job& job, const Cannon& cannon) {
  const Pairs pairs =
      dial_pairs(cannon, job.arguments().at("setting"), job.arguments().find("typed"));
  Setting setting = cannon.default_setting();
  std::vector<std::optional<int>> values(setting.size());
  for (const auto& [dial, value] : pairs) {
    const std::size_t index = turn_dial(cannon, setting, dial, value);
    values[index] = setting[index];
  }
  return values;
}

Setting setting_of(const Job& job, const Cannon& cannon) {
  Setting setting = cannon.default_setting();
  std::ranges::transform(dials_of(job, cannon), setting, setting.begin(),
                         [](std::optional<int> given, int usual) { return given.value_or(usual); });
  return setting;
}

Json read_typed_place(Job& job) {
  PlaceOptions options{.block_middles = true};
  if (const std::optional<JsonView> feet = job.arguments().find("feet")) {
    options.relative_to = feet->point();
  }
  const Place place = read_place(job.arguments().at("text").text(), options);
  Json object;
  object["point"] = json_of(place.point);
  object["any_height"] = place.any_height;
  object["has_decimals"] = place.has_decimals;
  object["rest"] = place.rest;
  return object;
}

Json chunks_json(std::span<const Chunk> chunks) {
  return list_of(chunks, [](Chunk chunk) { return Json::array({chunk.x, chunk.z}); });
}

Json list_stalest(Job& job) {
  const auto count = static_cast<std::size_t>(job.arguments().at("count").whole(0));
  return chunks_json(job.copied_terrain().stalest(count));
}

}  // namespace tntaim::bridge
