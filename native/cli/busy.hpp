/// Long work, as its watcher sees it.
#pragma once

#include <future>
#include <string>
#include <thread>

#include "cli/command.hpp"

namespace tntaim::cli {

/// While it lives, a terminal shows progress, and Ctrl-C cancels the console's `control()`; a
/// second Ctrl-C ends the process. Nothing may be printed meanwhile, and there is one at a time.
class Busy {
 public:
  explicit Busy(const Console& console);
  ~Busy();
  Busy(const Busy&) = delete;
  Busy& operator=(const Busy&) = delete;
  Busy(Busy&&) = delete;
  Busy& operator=(Busy&&) = delete;

 private:
  bool takes_ctrl_c_ = false;
  std::promise<void> done_;
  std::thread drawer_;
};

/// Always of one width. A `share` of 0 is work that does not tell how far it is.
std::string progress_line(float share, int seconds);

}  // namespace tntaim::cli
