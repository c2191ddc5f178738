/// Where to stand a cannon, for people and for programs.
#pragma once

#include <iosfwd>

#include "tntaim/site.hpp"

namespace tntaim {

struct SiteReport {
  SiteOptions options;
  SiteResult result;
  /// Those of the first site, and of reading the cannon and the map.
  std::vector<Diagnostic> warnings{};
};

void write_text(std::ostream& out, const SiteReport& report);
void write_json(std::ostream& out, const SiteReport& report);
/// One row for each site.
void write_csv(std::ostream& out, const SiteReport& report);
/// A map of the sites around the target.
void write_svg(std::ostream& out, const SiteReport& report);

}  // namespace tntaim
