#include "cli/command.hpp"

#include <charconv>
#include <ostream>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"

namespace tntaim::cli {

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool Arguments::has(std::string_view name) const { return values_.contains(name); }

std::string Arguments::text(std::string_view name) const { return joined(all(name), " "); }

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::filesystem::path Arguments::path(std::string_view name) const {
  return path_from_utf8(text(name));
}

std::optional<double> Arguments::number(std::string_view name, double min, double max) const {
  return parsed(name,
                [&](const auto& word) { return number_within(parse_number(word), min, max); });
}

std::optional<int> Arguments::whole(std::string_view name, int min, int max) const {
  return parsed(name, [&](const auto& word) { return whole_within(parse_number(word), min, max); });
}

std::optional<std::uint64_t> Arguments::seed(std::string_view name) const {
  return parsed(name, [](const std::string& word) {
    const std::string digits(trimmed(ascii_folded(word)));
    const char* end = digits.data() + digits.size();
    std::uint64_t value = 0;
    if (const auto read = std::from_chars(digits.data(), end, value);
        read.ec != std::errc() || read.ptr != end) {
      refuse("bad_seed", "\"{text}\" is not a seed. Give a whole number from 0 to 2^64 - 1.",
             {{"text", excerpt(word)}});
    }
    return value;
  });
}

std::optional<std::vector<double>> Arguments::numbers(std::string_view name,
                                                      std::size_t count) const {
  return parsed(name, [&](const auto& words) { return parse_numbers(words, count); });
}

void Arguments::forbid_both(std::string_view first, std::string_view second) const {
  if (has(first) && has(second)) {
    refuse("conflicting_options", "{first} and {second} do not go together. Leave one out.",
           {{"first", std::string(first)}, {"second", std::string(second)}});
  }
}

bool Arguments::same_file(std::string_view first, std::string_view second) const {
  std::error_code absent;
  return has(first) && has(second) && text(first) != "-" && text(second) != "-" &&
         std::filesystem::equivalent(path(first), path(second), absent);
}

void Arguments::require_with(std::string_view first, std::string_view second) const {
  if (has(first) && !has(second)) {
    refuse("option_needs_another", "{first} has no effect without {second}. Add that too.",
           {{"first", std::string(first)}, {"second", std::string(second)}});
  }
}

void Arguments::refuse_in(std::string_view source, const InputError& error) {
  Diagnostic problem = error.diagnostic();
  // The engine gives the place in a scene as an argument, which its message need not mention.
  for (const auto& [name, value] : problem.args) {
    if (name == "where" && problem.message.find(value) == std::string::npos) {
      problem.message = value + ": " + problem.message;
    }
  }
  problem.message = std::string(source) + ": " + problem.message;
  throw InputError(std::move(problem));
}

std::string Console::read(const std::string& file, std::int64_t max_bytes) const {
  return file == "-" ? read_stream(*in_, "standard input", max_bytes)
                     : read_file(path_from_utf8(file), max_bytes);
}

void Console::write(const std::string& file,
                    const std::function<void(std::ostream&)>& content) const {
  if (file == "-") {
    content(*out_);
  } else {
    write_file(path_from_utf8(file), content);
  }
}

void Console::warn(std::span<const Diagnostic> warnings) const {
  out_->flush();
  for (const Diagnostic& warning : warnings) {
    *err_ << "warning: " << printable(warning.message) << '\n';
  }
}

}  // namespace tntaim::cli
