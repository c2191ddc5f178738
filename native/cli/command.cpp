#include "cli/command.hpp"

#include <ostream>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "io/report/colour.hpp"

namespace tntaim::cli {

bool same_file(const std::string& first, const std::string& second) {
  std::error_code absent;
  return first != "-" && second != "-" &&
         std::filesystem::equivalent(path_from_utf8(first), path_from_utf8(second), absent);
}

void refuse_in(std::string_view source, const InputError& error) {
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

Control Console::control(WorkerPool* pool) const {
  if (watcher_ == nullptr) {
    return {.pool = pool};
  }
  return {.pool = pool, .cancel = &watcher_->cancel, .progress = &watcher_->progress};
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
    *err_ << coloured(*err_, Colour::yellow, "warning:") << ' ' << printable(warning.message)
          << '\n';
  }
}

}  // namespace tntaim::cli
