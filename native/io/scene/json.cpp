#include "io/scene/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "io/scene/json_syntax.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

/// In one object. A mode that sets every field of the most groups allowed stays below this.
constexpr std::size_t most_keys = 200'000;

std::string member_place(const std::string& where, std::string_view key) {
  std::string place = where;
  place.append(where.empty() ? "" : ".").append(excerpt(key));
  return place;
}

std::string item_place(const std::string& where, std::size_t index) {
  return where + "[" + std::to_string(index) + "]";
}

Diagnostic repeated_key(std::string_view key) {
  return diagnostic("repeated_key", "the key \"{key}\" is given twice. Remove one of them.",
                    {{"key", excerpt(key)}});
}

/// The library's own builder searches an object for each key added, which is quadratic, and lets a
/// repeated key silently replace the first.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(std::string_view text) : text_(text), open_(1) {}
  Json take() { return std::move(open_.front().values.front()); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool key(string_t& key) override {
    if (open_.back().keys.size() == most_keys) {
      close();
      throw InputError(located(diagnostic("too_many_keys",
                                          "this object has more than the limit of {limit} keys. "
                                          "Check that it is the right file.",
                                          {{"limit", std::to_string(most_keys)}}),
                               place()));
    }
    open_.back().keys.push_back(std::move(key));
    return true;
  }

  bool end_array() override { return add(close().values); }

  bool end_object() override {
    Container closed = close();
    std::vector<std::string_view> sorted(closed.keys.begin(), closed.keys.end());
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
      throw InputError(located(repeated_key(*twice), place()));
    }
    Json::object_t object;
    object.reserve(closed.keys.size());
    for (std::size_t i = 0; i < closed.keys.size(); ++i) {
      object.emplace_back(std::move(closed.keys[i]), std::move(closed.values[i]));
    }
    return add(std::move(object));
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& error) override {
    refuse_json_syntax(text_, std::max<std::size_t>(bytes_read, 1) - 1, error.what());
  }

 private:
  struct Container {
    std::vector<std::string> keys;
    Json::array_t values;
  };

  bool add(Json value) {
    open_.back().values.push_back(std::move(value));
    return true;
  }
  bool open() {
    open_.emplace_back();
    return true;
  }
  Container close() {
    Container closed = std::move(open_.back());
    open_.pop_back();
    return closed;
  }
  [[nodiscard]] std::string place() const {
    std::string where;
    for (const Container& outer : std::span(open_).subspan(1)) {
      where = outer.keys.empty() ? item_place(where, outer.values.size())
                                 : member_place(where, outer.keys.back());
    }
    return where;
  }

  std::string_view text_;
  std::vector<Container> open_;
};

const Json::object_t& object_of(const JsonView& view) {
  if (!view.is_object()) {
    view.fail_kind("an object, in { }");
  }
  return view.value().get_ref<const Json::object_t&>();
}

std::string described(const Json& value) {
  if (value.is_array()) {
    return "a list of " + std::to_string(value.size());
  }
  return value.is_object() ? "an object" : excerpt(json_text(value), 40);
}

}  // namespace

Json parse_json(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  const std::string strict = strict_json(text);
  Builder builder(text);
  Json::sax_parse(strict, &builder);
  return builder.take();
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_string(std::string_view text) { return json_text(Json(text)); }

std::string json_number(double number) {
  if (!std::isfinite(number)) {
    return "null";
  }
  // Many readers take "-0" for the integer, and lose the sign.
  return number == 0 && std::signbit(number) ? "-0.0" : exact_text(number);
}

JsonDocument::JsonDocument(std::string_view bytes)
    : value_(std::make_shared<const Json>(parse_json(bytes))) {}

bool same_key(std::string_view a, std::string_view b) {
  const auto plain = [](char letter) {
    if (letter >= 'A' && letter <= 'Z') {
      return static_cast<char>(letter - 'A' + 'a');
    }
    return letter == '-' ? '_' : letter;
  };
  return std::ranges::equal(a, b, {}, plain, plain);
}

bool JsonView::is_object() const { return value_->is_object(); }
bool JsonView::is_list() const { return value_->is_array(); }
bool JsonView::is_text() const { return value_->is_string(); }
bool JsonView::is_number() const { return value_->is_number(); }
bool JsonView::is_null() const { return value_->is_null(); }

JsonView JsonView::member(std::string_view key, const Json& value) const {
  if (read_ != nullptr) {
    read_->emplace(&value, false);
  }
  return JsonView(value, member_place(where_, key), read_);
}

void JsonView::count_as_read() const { (*read_)[value_] = true; }

std::vector<std::string> JsonView::unread_keys() const {
  std::vector<std::string> unread;
  if (const auto found = read_->find(value_); found != read_->end() && found->second) {
    return unread;
  }
  const auto add_within = [&](const JsonView& inner) {
    std::ranges::move(inner.unread_keys(), std::back_inserter(unread));
  };
  for (std::size_t index = 0; is_list() && index < size(); ++index) {
    add_within(item(index));
  }
  if (is_object()) {
    for (const auto& [name, value] : object_of(*this)) {
      if (read_->contains(&value)) {
        add_within(member(name, value));
      } else if (!value.is_null()) {
        unread.push_back(member_place(where_, name));
      }
    }
  }
  return unread;
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  std::optional<JsonView> found;
  for (const auto& [name, value] : object_of(*this)) {
    if (same_key(name, key) && !value.is_null()) {
      if (found) {
        fail_repeated_key(key);
      }
      found = member(name, value);
    }
  }
  return found;
}

JsonView JsonView::at(std::string_view key) const {
  std::optional<JsonView> found = find(key);
  if (!found) {
    fail("missing_key", "the key \"{key}\" is missing. Add it.", {{"key", std::string(key)}});
  }
  return std::move(*found);
}

void JsonView::allow_keys(std::span<const std::string_view> keys) const {
  for (const auto& entry : object_of(*this)) {
    if (std::ranges::none_of(keys, [&](auto key) { return same_key(key, entry.first); })) {
      const std::vector<std::string> choices(keys.begin(), keys.end());
      member(entry.first, entry.second)
          .fail_unknown_key(entry.first, nearest_word(entry.first, choices));
    }
  }
}

std::vector<std::pair<std::string, JsonView>> JsonView::members() const {
  std::vector<std::pair<std::string, JsonView>> all;
  for (const auto& [name, value] : object_of(*this)) {
    all.emplace_back(name, member(name, value));
  }
  return all;
}

std::size_t JsonView::size() const {
  if (!is_list()) {
    fail_kind("a list, in [ ]");
  }
  return value_->size();
}

JsonView JsonView::item(std::size_t index) const {
  if (index >= size()) {
    fail_kind("a list of at least " + std::to_string(index + 1));
  }
  return JsonView((*value_)[index], item_place(where_, index), read_);
}

double JsonView::number(double min, double max) const {
  if (!is_number() && !is_text()) {
    fail_kind("a number");
  }
  try {
    return number_within(is_text() ? parse_number(text()) : value_->get<double>(), min, max);
  } catch (const InputError& error) {
    fail_with(error);
  }
}

int JsonView::whole(int min, int max) const {
  const double given = number();
  try {
    return whole_within(given, min, max);
  } catch (const InputError& error) {
    fail_with(error);
  }
}

int JsonView::ticks() const {
  using Bounds = std::numeric_limits<int>;
  return !is_text() ? whole() : parsed([](const std::string& typed) {
    return whole_within(parse_ticks(typed), Bounds::min(), Bounds::max());
  });
}

bool JsonView::boolean() const {
  if (value_->is_boolean()) {
    return value_->get<bool>();
  }
  if (!is_text() || !(same_key(text(), "true") || same_key(text(), "false"))) {
    fail_kind("true or false");
  }
  return same_key(text(), "true");
}

const std::string& JsonView::text() const {
  if (!is_text()) {
    fail_kind("text, in quotes");
  }
  return value_->get_ref<const std::string&>();
}

Vec3 JsonView::point() const {
  if (is_text()) {
    return parsed(parse_point);
  }
  constexpr std::array<std::string_view, 3> axes{"x", "y", "z"};
  if (is_object()) {
    allow_keys(axes);
  } else if (!is_list() || size() != axes.size()) {
    fail_kind("three numbers, as in [0.5, 64, 0.5]");
  }
  const auto coordinate = [&](std::size_t axis) {
    // Large scenes are mostly coordinates, so the place is only spelt out when one is in doubt.
    if (is_list() && (*value_)[axis].is_number()) {
      if (const auto number = (*value_)[axis].get<double>();
          std::abs(number) <= limits::coordinate) {
        return number;
      }
    }
    return (is_list() ? item(axis) : at(axes.at(axis)))
        .number(-limits::coordinate, limits::coordinate);
  };
  return {coordinate(0), coordinate(1), coordinate(2)};
}

Vec3 JsonView::velocity() const { return is_text() ? parsed(parse_velocity) : point(); }

Cell JsonView::cell() const {
  const Vec3 given = point();
  const Cell holder = cell_at(given);
  if (corner_of(holder) != given) {
    fail("not_a_cell", "a block's position is three whole numbers. Did you mean {cell}?",
         {{"cell", cell_text(holder)}});
  }
  return holder;
}

void JsonView::fail(std::string_view code, std::string_view pattern, Args args) const {
  throw InputError(located(diagnostic(code, pattern, std::move(args)), where_));
}

void JsonView::fail_kind(std::string_view expected) const {
  fail("wrong_kind", "this is {found}. Give {expected}.",
       {{"found", described(*value_)}, {"expected", std::string(expected)}});
}

void JsonView::fail_unknown_key(std::string_view key, std::string nearest) const {
  fail("unknown_key",
       R"(the key "{key}" is not known. Did you mean "{nearest}"? Correct it, or remove it.)",
       {{"key", excerpt(key)}, {"nearest", std::move(nearest)}});
}

void JsonView::fail_repeated_key(std::string_view key) const {
  fail_with(InputError(repeated_key(key)));
}

void JsonView::fail_with(const InputError& error) const {
  throw InputError(located(error.diagnostic(), where_));
}

}  // namespace tntaim
