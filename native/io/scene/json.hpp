/// JSON as people save it. Reading through `JsonView` needs no heavy header; to build a `Json`,
/// include <nlohmann/json.hpp> as well.
#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "tntaim/geometry.hpp"

namespace tntaim {

/// Keeps its keys in the order given.
using Json = nlohmann::ordered_json;

/// Takes what `decode_text` does, comments and trailing commas. Throws `InputError`, with line and
/// column, for bad syntax, NaN, infinity, a repeated key, or nesting past `limits::nesting`.
Json parse_json(std::string_view bytes);

/// On one line. Doubles read back exactly; infinity is null; broken UTF-8 becomes U+FFFD.
std::string json_text(const Json& value);
/// Likewise, for writers that build their own text.
std::string json_string(std::string_view text);
std::string json_number(double number);

/// The values of a document that a reader has asked for; true where all within one counts as read.
using ReadValues = std::map<const Json*, bool>;

/// A value and its place in a document, which must outlive it. Every accessor throws `InputError`
/// with that place, such as "groups[1].count", if the value is not of the kind asked for.
/// Keys match in any letter case, and with "-" for "_".
class JsonView {
 public:
  explicit JsonView(const Json& value, std::string where = {}, ReadValues* read = nullptr)
      : value_(&value), where_(std::move(where)), read_(read) {}

  [[nodiscard]] const Json& value() const { return *value_; }
  [[nodiscard]] const std::string& where() const { return where_; }

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] bool is_null() const;

  /// Absent if the key is missing or null.
  [[nodiscard]] std::optional<JsonView> find(std::string_view key) const;
  [[nodiscard]] JsonView at(std::string_view key) const;
  /// Refuses any other key, naming the nearest of these.
  void allow_keys(std::span<const std::string_view> keys) const;
  /// In file order.
  [[nodiscard]] std::vector<std::pair<std::string, JsonView>> members() const;

  /// These two are for a view that was given `ReadValues`, and for those that come from it.
  void count_as_read() const;
  /// The places of the keys within this value that nothing has asked for.
  [[nodiscard]] std::vector<std::string> unread_keys() const;

  /// Of a list.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] JsonView item(std::size_t index) const;

  /// Numbers and booleans may stand in quotes.
  [[nodiscard]] double number(double min = std::numeric_limits<double>::lowest(),
                              double max = std::numeric_limits<double>::max()) const;
  [[nodiscard]] int whole(int min = std::numeric_limits<int>::min(),
                          int max = std::numeric_limits<int>::max()) const;
  /// Game ticks: a whole number, or text that `parse_ticks` takes.
  [[nodiscard]] int ticks() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] const std::string& text() const;
  /// [x, y, z], {"x", "y", "z"}, or text that `parse_point` takes. Within `limits::coordinate`.
  [[nodiscard]] Vec3 point() const;
  /// Likewise; of an entity's pasted data, it is the "Motion".
  [[nodiscard]] Vec3 velocity() const;
  /// As `point`, in whole numbers.
  [[nodiscard]] Cell cell() const;

  /// Throws `InputError` at this place; the arguments are those of `diagnostic`.
  [[noreturn]] void fail(std::string_view code, std::string_view pattern, Args args = {}) const;
  /// `expected` is a phrase such as "a list".
  [[noreturn]] void fail_kind(std::string_view expected) const;
  [[noreturn]] void fail_unknown_key(std::string_view key, std::string nearest) const;
  [[noreturn]] void fail_repeated_key(std::string_view key) const;

  /// Runs `parse(text())`, and adds this place to its error.
  template <typename Parse>
  [[nodiscard]] auto parsed(const Parse& parse) const {
    const std::string& typed = text();
    try {
      return parse(typed);
    } catch (const InputError& error) {
      fail_with(error);
    }
  }

 private:
  [[noreturn]] void fail_with(const InputError& error) const;
  [[nodiscard]] JsonView member(std::string_view key, const Json& value) const;

  const Json* value_;
  std::string where_;
  ReadValues* read_;
};

/// Owns what `parse_json` gives.
class JsonDocument {
 public:
  explicit JsonDocument(std::string_view bytes);
  [[nodiscard]] JsonView root() const { return JsonView(*value_); }

 private:
  std::shared_ptr<const Json> value_;
};

/// Whether two keys match, as `JsonView` matches them.
bool same_key(std::string_view a, std::string_view b);

}  // namespace tntaim
