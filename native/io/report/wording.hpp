/// Phrases that tables and pictures share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "tntaim/cannon.hpp"
#include "tntaim/outcome.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

inline constexpr std::string_view modified_notice =
    "These results use modified physics: they are not the game's own.";

/// Two decimals, or "unbounded".
std::string length_text(double blocks);
/// "97%"; never 0% or 100% unless exactly so.
std::string percent_text(double share);
/// "140.37 71.64 0.50".
std::string point_text(Vec3 point);
/// "140 any 0.5".
std::string target_text(const Target& target);
/// "explodes at 140.37 71.64 0.50 in tick 120".
std::string end_text(const End& end);
/// "0.20 short, 0.05 high".
std::string offset_text(const GunnerOffset& offset);
/// "hit chance 97% (within 2 blocks); half of the shots within 0.41, 95% within 1.20".
std::string scatter_text(const Scatter& scatter, double radius);

/// The number, or the mode's name.
std::string value_text(const Cannon& cannon, const Dial& dial, int value);
/// For each dial, what to do: "5 repeaters on 4", "switches 10 + 4", "bits 01". May be empty.
std::vector<std::string> control_texts(const Cannon& cannon, const Setting& setting);
/// "charge.count = 16, shot.tick = 40 (5 repeaters on 4); 17 TNT in all".
/// Give the `tnt` that it uses if that is known: a machine must be run to tell.
std::string setting_text(const Cannon& cannon, const Setting& setting,
                         std::optional<std::int64_t> tnt = {});
/// "vanilla 1.21.11".
std::string game_text(const Scene& scene);
/// "On vanilla 1.21.11: charge.count = 16; 17 TNT in all."
std::string setting_caption(const Cannon& cannon, const Setting& setting);
/// "the Nether".
std::string_view dimension_text(Dimension dimension);
/// In the user's dimension.
Target typed_target(const SolveOptions& options);
/// "Target 140 any 0.5 is in reach".
std::string verdict_text(const SolveOptions& options, const SolveResult& result);
/// What the solution does, as far as the goal cares.
std::vector<std::string> outcome_sentences(const SolveOptions& options, Goal goal,
                                           const Solution& solution);
/// "12 blocks will break, and 30 more may".
std::string damage_text(const std::vector<BrokenBlock>& broken);

}  // namespace tntaim
