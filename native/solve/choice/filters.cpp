// Filters, preferences and goals as people type them.
#include "solve/choice/filters.hpp"

#include <array>
#include <charconv>

#include "base/encoding.hpp"
#include "cannon/dial.hpp"
#include "cannon/spelling.hpp"
#include "solve/checks.hpp"

namespace tntaim {
namespace {

constexpr std::array<std::string_view, 4> preference_names{"nearest", "tnt", "time", "chance"};
constexpr std::array<std::string_view, 3> goal_names{"hit", "stack", "breach"};

template <typename Choice>
std::optional<Choice> named(std::span<const std::string_view> names, std::string_view typed) {
  const auto found = std::ranges::find(names, lower_case(trimmed(ascii_folded(typed))));
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<Choice>(found - names.begin()));
}

/// Absent if it is no value of that kind of dial.
std::optional<int> end_of_range(const Dial& dial, std::string_view typed, int if_left_out) {
  const std::string text = lower_case(trimmed(typed));
  if (text.empty()) {
    return if_left_out;
  }
  int number = 0;
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view unit(rest, text.data() + text.size());
  const bool timed = dial.kind == DialKind::tick && (unit == "rt" || unit == "gt") &&
                     number >= -limits::ticks && number <= limits::ticks;
  if (error != std::errc{} || !(unit.empty() || timed)) {
    return std::nullopt;
  }
  return unit == "rt" ? 2 * number : number;
}

void require_a_value(const Dial& dial, DialBounds bounds) {
  if (index_from(dial, bounds.least) >= index_from(dial, bounds.most + 1.0)) {
    refuse("empty_range",
           "The dial {dial} offers no value from {least} to {most}. It runs from {min} to {max}.",
           {{"dial", dial.name},
            {"least", std::to_string(bounds.least)},
            {"most", std::to_string(bounds.most)},
            {"min", std::to_string(dial.value(0))},
            {"max", std::to_string(dial.value(dial.size() - 1))}});
  }
}

DialBounds range_on(const Dial& dial, std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::optional<int> least = end_of_range(dial, text.substr(0, dots), dial.value(0));
  const std::optional<int> most =
      end_of_range(dial, text.substr(dots + 2), dial.value(dial.size() - 1));
  if (!least || !most) {
    refuse("bad_range",
           "\"{text}\" is not a range for the dial {dial}. Give two whole numbers, as in "
           "{min}..{max}.",
           {{"text", excerpt(text)},
            {"dial", dial.name},
            {"min", std::to_string(dial.value(0))},
            {"max", std::to_string(dial.value(dial.size() - 1))}});
  }
  require_a_value(dial, {*least, *most});
  return {*least, *most};
}

}  // namespace

std::string_view to_string(Preference preference) {
  return preference_names.at(static_cast<std::size_t>(preference));
}

std::string_view to_string(Goal goal) { return goal_names.at(static_cast<std::size_t>(goal)); }

std::optional<Preference> preference_named(std::string_view name) {
  return named<Preference>(preference_names, name);
}

std::optional<Goal> goal_named(std::string_view name) { return named<Goal>(goal_names, name); }

void Filters::set(const Cannon& cannon, std::string_view dial, std::string_view values) {
  const std::string text = ascii_folded(values);
  std::optional<std::size_t> index = find_named(cannon.dials(), dial);
  DialBounds bounds;
  if (index && cannon.dials()[*index].kind != DialKind::mode &&
      text.find("..") != std::string::npos) {
    bounds = range_on(cannon.dials()[*index], text);
  } else {
    Setting setting = cannon.default_setting();
    index = turn_dial(cannon, setting, dial, values);
    bounds = {setting[*index], setting[*index]};
  }
  dials.resize(cannon.dials().size());
  dials[*index] = bounds;
}

void check_filters(const std::vector<Dial>& dials, const Filters& filters) {
  if (!filters.dials.empty()) {
    const auto count = static_cast<double>(dials.size());
    require_option("number of dials' bounds", static_cast<double>(filters.dials.size()), count,
                   count);
  }
  for (std::size_t i = 0; i < filters.dials.size(); ++i) {
    if (filters.dials[i]) {
      require_a_value(dials[i], *filters.dials[i]);
    }
  }
  require_option("most TNT", static_cast<double>(filters.max_tnt.value_or(0)), 0, 1e15);
  require_option("earliest tick", filters.min_tick.value_or(0), 0, limits::ticks);
  require_option("lowest height", filters.min_y.value_or(0), -limits::coordinate,
                 limits::coordinate);
}

}  // namespace tntaim
