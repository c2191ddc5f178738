/// What every command has: the standard streams, and an exit status.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/control.hpp"
#include "tntaim/diagnostic.hpp"

namespace tntaim::cli {

/// A command returns one of the first two, and throws `InputError` for bad input.
enum class Exit : std::uint8_t {
  done = 0,
  out_of_reach = 1,
  bad_input = 2,
  fault = 3,
  interrupted = 130
};

/// Whoever watches a command, and may stop it.
struct Watcher {
  /// Standard error is a terminal.
  bool sees_progress = false;
  /// The process's Ctrl-C sets `cancel` while the command is `Busy`.
  bool has_ctrl_c = false;
  /// Quicker work shows no progress.
  std::chrono::steady_clock::time_point shown_from =
      std::chrono::steady_clock::now() + std::chrono::seconds(1);
  std::atomic<bool> cancel{};
  std::atomic<float> progress{};
};

/// The standard streams.
class Console {
 public:
  Console(std::istream& in, std::ostream& out, std::ostream& err, Watcher* watcher = nullptr)
      : in_(&in), out_(&out), err_(&err), watcher_(watcher) {}
  [[nodiscard]] std::ostream& out() const { return *out_; }
  [[nodiscard]] std::ostream& err() const { return *err_; }
  /// Null if there is none.
  [[nodiscard]] Watcher* watcher() const { return watcher_; }
  /// For work that is done while a `Busy` lives.
  [[nodiscard]] Control control(WorkerPool* pool = nullptr) const;

  /// The bytes of the file that was typed; "-" is standard input.
  [[nodiscard]] std::string read(const std::string& file, std::int64_t max_bytes) const;
  /// Writes the file that was typed, whole or not at all; "-" is standard output.
  void write(const std::string& file, const std::function<void(std::ostream&)>& content) const;
  /// Prints to standard error.
  void warn(std::span<const Diagnostic> warnings) const;

 private:
  std::istream* in_;
  std::ostream* out_;
  std::ostream* err_;
  Watcher* watcher_;
};

/// Throws the error again, with the name of an option or a file in front.
[[noreturn]] void refuse_in(std::string_view source, const InputError& error);

/// Returns `work()`; its error gets that name in front.
template <typename Work>
auto within(std::string_view source, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    refuse_in(source, error);
  }
}

/// Whether both name one file that exists, however it is spelt.
bool same_file(const std::string& first, const std::string& second);

/// Runs the command that the words name, or prints help. Throws `InputError`.
Exit run_command(std::vector<std::string> words, const Console& console);

/// The whole program. `words` does not hold the program's name. Never throws.
Exit run_program(std::vector<std::string> words, const Console& console);

}  // namespace tntaim::cli
