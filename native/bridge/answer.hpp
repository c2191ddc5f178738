/// A request in, an answer out, on the calling thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "bridge/site.hpp"
#include "tntaim/control.hpp"
#include "tntaim/solve.hpp"

namespace tntaim::service {

struct Request {
  /// {"op", ...}. With "last_round", columns that are still missing count as unloaded.
  std::string json;
  /// A scene's text, or a file to import.
  std::string payload{};
  /// As `decode_frames` takes them.
  std::vector<std::int64_t> samples{};
};

struct Answer {
  /// An object with one key: "result"; "missing", the columns to copy before asking again, nearest
  /// first; "refused" or "fault", with a diagnostic; or "interrupted".
  std::string json;
  /// The coordinates of points to draw. The JSON refers to them as [offset, count of points].
  std::vector<double> dots{};
};

/// Any bytes at all are safe. It throws only if there is no memory even for an error.
Answer answer(const Request& request, std::shared_ptr<const Site> site, const Control& control = {},
              SolveCache* cache = nullptr);

/// Throws `InputError` if this thread rounds in another direction, or flushes tiny numbers to zero.
void check_floating_point();

}  // namespace tntaim::service
