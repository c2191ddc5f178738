/// Numbers and names as people type and paste them. Each `parse_` function throws
/// `InputError` with the cause and the remedy; the caller adds the place, with `located`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/diagnostic.hpp"
#include "tntaim/scene.hpp"

namespace tntaim {

/// With "place: " before the message, and `place` as the argument "where".
Diagnostic located(Diagnostic problem, std::string_view place);

/// Finite numbers only. Takes full-width digits and a leading plus.
std::optional<double> try_number(std::string_view text);
double parse_number(std::string_view text);
/// Game ticks, from "40", "40gt" or, in redstone ticks, "20rt".
double parse_ticks(std::string_view text);
/// The number itself; throws if it is outside `min` to `max`, or for `whole_within` has a fraction.
double number_within(double number, double min, double max);
int whole_within(double number, int min, int max);

/// The index of `word` in `choices`, in any letter case and with or without "minecraft:".
std::size_t parse_choice(std::string_view word, std::span<const std::string_view> choices);

/// In the order of their enums.
inline constexpr std::array<std::string_view, 4> facing_names{"north", "east", "south", "west"};
inline constexpr std::array<std::string_view, 3> server_names{"vanilla", "spigot", "paper"};
inline constexpr std::array<std::string_view, 3> entity_names{"tnt", "sand", "pearl"};

Facing parse_facing(std::string_view word);
Server parse_server(std::string_view word);
/// Also takes the game's own names: "falling_block", "ender_pearl".
EntityKind parse_entity(std::string_view word);
std::string_view name_of(Facing facing);
std::string_view name_of(Server server);
std::string_view name_of(EntityKind entity);

}  // namespace tntaim
