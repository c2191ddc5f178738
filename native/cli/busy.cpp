#include "cli/busy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <ostream>

namespace tntaim::cli {
namespace {

using namespace std::chrono_literals;

std::atomic<std::atomic<bool>*> flag_of_ctrl_c;

void on_ctrl_c(int /*signal*/) {
  static_cast<void>(std::signal(SIGINT, SIG_DFL));
  flag_of_ctrl_c.load()->store(true);
}

/// False if it is ignored, as in a script's background job.
bool take_ctrl_c(std::atomic<bool>& flag) {
  flag_of_ctrl_c = &flag;
  if (std::signal(SIGINT, on_ctrl_c) != SIG_IGN) {
    return true;
  }
  static_cast<void>(std::signal(SIGINT, SIG_IGN));
  return false;
}

void draw_until(const std::future<void>& done, const Watcher& watcher, std::ostream& err) {
  std::size_t width = 0;
  for (auto next = watcher.shown_from; done.wait_until(next) == std::future_status::timeout;) {
    const auto now = std::chrono::steady_clock::now();
    const std::string line =
        progress_line(watcher.progress, 1 + static_cast<int>((now - watcher.shown_from) / 1s));
    err << '\r' + line << std::flush;
    width = line.size();
    next = now + 200ms;
  }
  if (width > 0) {
    // The terminal has echoed any Ctrl-C after the line, as "^C".
    err << '\r' + std::string(width + 2, ' ') + '\r' << std::flush;
  }
}

}  // namespace

std::string progress_line(float share, int seconds) {
  constexpr int cells = 20;
  const int percent = std::clamp(static_cast<int>(share * 100), 0, 99);
  const std::string bar =
      share > 0
          ? fmt::format("[{:<{}}] {:>2}%", std::string(percent * cells / 100, '#'), cells, percent)
          : "Working...";
  return fmt::format("{:<{}} {:>4} s  Ctrl-C stops", bar, cells + 6, seconds);
}

Busy::Busy(const Console& console) {
  Watcher* const watcher = console.watcher();
  if (watcher == nullptr) {
    return;
  }
  watcher->progress = 0;
  if (watcher->sees_progress) {
    drawer_ =
        std::thread(draw_until, done_.get_future(), std::cref(*watcher), std::ref(console.err()));
  }
  takes_ctrl_c_ = watcher->has_ctrl_c && !watcher->cancel && take_ctrl_c(watcher->cancel);
}

Busy::~Busy() {
  if (takes_ctrl_c_) {
    static_cast<void>(std::signal(SIGINT, SIG_DFL));
  }
  if (drawer_.joinable()) {
    done_.set_value();
    drawer_.join();
  }
}

}  // namespace tntaim::cli
