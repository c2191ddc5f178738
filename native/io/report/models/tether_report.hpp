#pragma once

#include <iosfwd>

#include "tntaim/models.hpp"

namespace tntaim::tether {

struct Report {
  Vec2 arena;
  Run run;
};

/// Lists about twenty ticks, evenly spaced; the other styles have them all.
void write_text(std::ostream& out, const Report& report);
void write_json(std::ostream& out, const Report& report);
void write_csv(std::ostream& out, const Report& report);
void write_svg(std::ostream& out, const Report& report);

}  // namespace tntaim::tether
