/// A plan for people and for programs.
#pragma once

#include <iosfwd>
#include <span>

#include "io/scene/json.hpp"
#include "tntaim/export.hpp"

namespace tntaim {

/// [{"item", "count", "stacks", "rest"}].
Json json_of(std::span<const Material> materials);
/// {"y", "blocks": [{"at", "block", "item", "items", "output"}], "clear": [cells]}.
Json json_of(const Layer& layer);
/// {"corner", "size", "materials", "layers"}, after the keys of every answer.
Json json_of(const Plan& plan);
/// {"kind", "at", "wanted", "found", "property"}.
Json json_of(const Mistake& mistake);

/// A table, in stacks.
void write_materials(std::ostream& out, std::span<const Material> materials);

void write_text(std::ostream& out, const Plan& plan);
void write_json(std::ostream& out, const Plan& plan);
/// One row for each block.
void write_csv(std::ostream& out, const Plan& plan);
/// Throws `InputError` if it has too many blocks to draw.
void write_svg(std::ostream& out, const Plan& plan);

/// {"corner", "size"}, after the keys of every answer.
void write_json(std::ostream& out, const Exported& exported);

/// Its width, height and length.
Cell size_of(const Plan& plan);

}  // namespace tntaim
