/// Recordings of real flights as files, and a trace as CSV.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "tntaim/observed.hpp"

namespace tntaim {

/// The `format` of the recordings that this release writes.
inline constexpr int recording_version = 1;

/// JSON whose doubles read back exactly.
std::string write_recording(const Recording& recording);
/// Throws `InputError`, also for a newer format.
Recording read_recording(std::string_view bytes);

/// One row for each tick of each flight. Cells are empty where it has no real or no predicted
/// state.
void write_csv(std::ostream& out, const Trace& trace);

}  // namespace tntaim
