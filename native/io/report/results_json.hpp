/// Results as JSON values, with the keys that `--json` prints.
#pragma once

#include <span>

#include "io/scene/json.hpp"
#include "tntaim/format.hpp"

namespace tntaim {

/// [x, y, z].
Json json_of(Vec3 point);
Json json_of(Cell cell);
/// {"code", "message", "args": {name: text}}.
Json json_of(const Diagnostic& diagnostic);
Json json_of(std::span<const Diagnostic> diagnostics);
/// {"event", "tick", "position"}.
Json json_of(const End& end);
Json json_of(const Explosion& explosion, const Scene& scene);
Json json_of(const BrokenBlock& block);
/// Without its path.
Json json_of(const Track& track);
Json json_of(const GunnerOffset& gunner);
Json json_of(const Solution& solution, const Cannon& cannon);
Json json_of(const TableRow& row, const Cannon& cannon);

/// {DIAL: value}; the mode is given by name.
Json settings_json(const Cannon& cannon, const Setting& setting);
/// What to do at the cannon, for the dials that need more than their value: {DIAL: {"switches"}},
/// {DIAL: {"repeaters": {"on_four", "last", "odd_tick"}}}, {"mode": {"bits"}}; for a machine's
/// dials {DIAL: {"set": entries of a scene's blocks}}.
Json controls_json(const Cannon& cannon, const Setting& setting);
/// [{"name", "kind", "min", "max", "step", "default", "switches"}]; the mode has "choices".
Json dials_json(const Cannon& cannon);

/// {"format", "modified", "warnings"}: how every answer begins.
Json answer_json(bool modified, std::span<const Diagnostic> warnings);

/// Whole answers. Entities have no "path" here; `write_json` streams those.
Json json_of(const PredictReport& report);
Json json_of(const SolveReport& report);
Json json_of(const TableReport& report);
Json json_of(const SpreadReport& report);
Json json_of(const DamageReport& report);

}  // namespace tntaim
