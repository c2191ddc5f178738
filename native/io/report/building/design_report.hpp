/// A design for people and for programs.
#pragma once

#include <iosfwd>

#include "io/scene/json.hpp"
#include "tntaim/design.hpp"

namespace tntaim {

/// {"reachable", "reason", "scene", "corner", "miss", "hit_chance", "radius95", "tnt", "materials",
/// "settings", "end", "nearby"}, after the keys of every answer.
Json json_of(const Design& design);

void write_json(std::ostream& out, const Design& design);
void write_text(std::ostream& out, const Design& design, const DesignOptions& options);

}  // namespace tntaim
