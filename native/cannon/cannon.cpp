#include "tntaim/cannon.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cannon/cannon_data.hpp"
#include "cannon/dial.hpp"
#include "cannon/spelling.hpp"
#include "cannon/wiring.hpp"
#include "tntaim/predict.hpp"

namespace tntaim {
namespace {

/// Adds the place in the scene to a refusal that has none.
BlockRef block_at_place(std::string_view state, BlockSet blocks, const std::string& where) {
  try {
    return find_block(state, blocks);
  } catch (const InputError& error) {
    Diagnostic placed = error.diagnostic();
    placed.args.emplace_back("where", where);
    throw InputError(std::move(placed));
  }
}

/// One for each of the scene's `blocks`.
std::vector<BlockRef> find_blocks(const Scene& scene, BlockSet blocks) {
  std::vector<BlockRef> found;
  found.reserve(scene.blocks.size());
  std::map<std::string_view, BlockRef> known;
  for (std::size_t i = 0; i < scene.blocks.size(); ++i) {
    const BlockFill& fill = scene.blocks[i];
    BlockRef& block = known[fill.block];
    if (!block) {
      block = block_at_place(fill.block, blocks, "blocks[" + std::to_string(i) + "].block");
    }
    found.push_back(block);
  }
  return found;
}

/// The game has no blocks above or below its world, so those are left out.
World lay_blocks(const Scene& scene, const World& terrain, std::span<const BlockRef> blocks,
                 WorldHeight height) {
  std::vector<World::Fill> fills;
  fills.reserve(blocks.size());
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    CellRange cells = scene.blocks[i].cells;
    cells.from.y = std::max(cells.from.y, height.min);
    cells.to.y = std::min(cells.to.y, height.max - 1);
    if (!is_empty(cells)) {
      fills.push_back({cells, blocks[i]});
    }
  }
  return terrain.with_blocks(fills);
}

Landing landing_of(const Group& group, BlockSet blocks, const std::string& where) {
  Landing landing{block_at_place(group.block, blocks, where), nullptr};
  constexpr std::string_view powder = "_powder";
  if (const std::string_view name = landing.dry->name(); name.ends_with(powder)) {
    landing.wet = block_at_place(name.substr(0, name.size() - powder.size()), blocks, where);
  }
  return landing;
}

/// A scene's positions stand as given, though some servers' dispensers would put TNT higher.
void warn_of_dispensed_lift(Cannon::Data& data) {
  const double lift = data.setup.rules.dispensed_tnt_lift;
  const auto is_cell_foot = [](Vec3 at) {
    return at == corner_of(cell_at(at)) + Vec3{0.5, 0, 0.5};
  };
  const auto group = std::ranges::find_if(data.scene.groups, [&](const Group& each) {
    return each.entity == EntityKind::tnt && !each.pinned && each.velocities.empty() &&
           std::ranges::any_of(each.positions, is_cell_foot);
  });
  if (lift != 0 && group != data.scene.groups.end()) {
    data.warnings.push_back(diagnostic(
        "dispensed_higher",
        "On this server a dispenser's TNT starts {lift} above the foot of its cell. If the group "
        "\"{name}\" is dispensed, add that to its y.",
        {{"lift", exact_text(lift)}, {"name", group->name}}));
  }
}

void warn_of_blocks_outside(Cannon::Data& data) {
  const WorldHeight height = data.setup.height;
  if (std::ranges::any_of(data.scene.blocks, [&](const BlockFill& fill) {
        return fill.cells.from.y < height.min || fill.cells.to.y >= height.max;
      })) {
    data.warnings.push_back(diagnostic(
        "blocks_outside_world",
        "This world has blocks only from y = {min} to {max}, so the others are left out. Move "
        "them, or give the world's \"height\".",
        {{"min", std::to_string(height.min)}, {"max", std::to_string(height.max - 1)}}));
  }
}

void warn_of_unpushed_pearls(Cannon::Data& data) {
  const auto has_kind = [&](EntityKind kind) {
    return std::ranges::find(data.scene.groups, kind, &Group::entity) != data.scene.groups.end();
  };
  if (!data.setup.rules.blasts_push_pearls && has_kind(EntityKind::pearl) &&
      std::ranges::any_of(data.scene.groups, [](const Group& group) {
        return group.entity == EntityKind::tnt && !group.push;
      })) {
    data.warnings.push_back(diagnostic(
        "pearls_not_pushed",
        "Up to 1.18.1, Spigot and Paper do not let blasts push pearls. Use a later version, or a "
        "vanilla server."));
  }
}

std::shared_ptr<const Cannon::Data> prepare(Scene scene, const World& terrain,
                                            const std::optional<Rules>& own_rules) {
  check_scene(scene);
  const Rules rules = own_rules ? *own_rules : rules_for(scene.game, scene.server, scene.physics);
  const WorldHeight height =
      scene.height.value_or(WorldHeight{rules.world_bottom, rules.world_top});
  const std::vector<BlockRef> blocks = find_blocks(scene, rules.blocks);
  RunSetup setup{.rules = rules,
                 .world = lay_blocks(scene, terrain, blocks, height),
                 .ground = scene.ground.value_or(no_ground),
                 .height = height,
                 .body = scene.body.value_or(no_cells)};
  auto data = std::make_shared<Cannon::Data>(Cannon::Data{std::move(scene), std::move(setup)});
  plan_wiring(*data, blocks);
  plan_dials(*data);
  for (std::size_t i = 0; i < data->plans.size(); ++i) {
    if (const Group& group = data->scene.groups[i]; group.entity == EntityKind::sand) {
      data->plans[i].landing =
          landing_of(group, rules.blocks, "groups[" + std::to_string(i) + "].block");
    }
  }
  data->warnings = rule_warnings(data->scene.game, data->scene.server, data->scene.physics);
  if (data->wiring) {
    std::ranges::move(machine_warnings(data->scene.physics), std::back_inserter(data->warnings));
  }
  warn_of_dispensed_lift(*data);
  warn_of_blocks_outside(*data);
  warn_of_unpushed_pearls(*data);
  return data;
}

[[noreturn]] void refuse_value(const Dial& dial, std::string_view typed, double value) {
  const int after = std::min(index_from(dial, value), dial.size() - 1);
  const int before = std::max(after - 1, 0);
  const int nearest =
      dial.value(value - dial.value(before) <= dial.value(after) - value ? before : after);
  refuse("off_dial",
         "The dial {dial} does not offer {value}. It runs from {min} to {max}; the nearest value "
         "on it is {nearest}.",
         {{"dial", dial.name},
          {"value", std::string(typed.substr(0, 64))},
          {"min", std::to_string(dial.value(0))},
          {"max", std::to_string(dial.value(dial.size() - 1))},
          {"nearest", std::to_string(nearest)}});
}

int number_on(const Dial& dial, std::string_view typed) {
  const std::string text = lower_case(typed.starts_with('+') ? typed.substr(1) : typed);
  std::int64_t number = 0;
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view unit = trimmed(std::string_view(rest, text.data() + text.size()));
  const bool timed = dial.kind == DialKind::tick && (unit == "rt" || unit == "gt");
  const double value = static_cast<double>(number) * (unit == "rt" ? 2 : 1);
  if (error != std::errc{} || !(unit.empty() || timed) || !dial.offers(floor_to_int(value))) {
    refuse_value(dial, typed, value);
  }
  return floor_to_int(value);
}

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& things) {
  std::vector<std::string> names(things.size());
  std::ranges::transform(things, names.begin(), &Named::name);
  return names;
}

int mode_named(const Scene& scene, std::string_view typed) {
  const std::vector<std::string> names = names_of(scene.modes);
  const std::optional<std::size_t> found = find_spelled(names, typed);
  if (!found) {
    refuse("unknown_mode", "The dial mode does not offer \"{value}\". Choose one of: {choices}.",
           {{"value", std::string(typed.substr(0, 64))}, {"choices", joined(names)}});
  }
  return static_cast<int>(*found);
}

}  // namespace

void Cannon::Data::require_offered(const Setting& setting) const {
  if (setting.size() != dials.size()) {
    refuse("bad_setting",
           "The setting has {count} values, but the cannon has {dials} dials. Start from its "
           "default setting.",
           {{"count", std::to_string(setting.size())}, {"dials", std::to_string(dials.size())}});
  }
  for (std::size_t i = 0; i < dials.size(); ++i) {
    if (!dials[i].offers(setting[i])) {
      refuse_value(dials[i], std::to_string(setting[i]), setting[i]);
    }
  }
}

std::vector<Diagnostic> Cannon::Data::warnings_for(const Setting& setting) const {
  std::vector<Diagnostic> all = warnings;
  if (!scene.learned) {
    return all;
  }
  for (const ObservedDial& seen : scene.learned->observed) {
    const auto dial = std::ranges::find(dials, seen.dial, &Dial::name);
    const int value =
        dial == dials.end() ? seen.min : setting[static_cast<std::size_t>(dial - dials.begin())];
    if (value < seen.min || value > seen.max) {
      all.push_back(diagnostic(
          "extrapolated",
          "This is extrapolated: {dial} is {value}, and the real shots had {min} to {max}. "
          "Fire it once and learn again to confirm it.",
          {{"dial", seen.dial},
           {"value", std::to_string(value)},
           {"min", std::to_string(seen.min)},
           {"max", std::to_string(seen.max)}}));
    }
  }
  return all;
}

Cannon::Cannon(Scene scene, const World& terrain)
    : data_(prepare(std::move(scene), terrain, std::nullopt)) {}

Cannon::Cannon(Scene scene, const World& terrain, const Rules& rules)
    : data_(prepare(std::move(scene), terrain, rules)) {}

const Scene& Cannon::scene() const { return data_->scene; }
const Rules& Cannon::rules() const { return data_->setup.rules; }
const World& Cannon::world() const { return data_->setup.world; }
const std::vector<Dial>& Cannon::dials() const { return data_->dials; }
const std::vector<Diagnostic>& Cannon::warnings() const { return data_->warnings; }

Setting Cannon::default_setting() const {
  Setting setting;
  for (const Dial& dial : dials()) {
    setting.push_back(dial.range.initial.value_or(0));
  }
  return setting;
}

void Cannon::set(Setting& setting, std::string_view dial, std::string_view value) const {
  const std::vector<std::string> names = names_of(dials());
  const std::optional<std::size_t> index = find_spelled(names, dial);
  if (names.empty()) {
    refuse("no_dials",
           "This cannon has no dials, so {dial} cannot be set. Write a count or tick as a range to "
           "make one.",
           {{"dial", std::string(dial.substr(0, 64))}});
  }
  if (!index) {
    refuse("unknown_dial",
           "There is no dial {dial}. Did you mean {nearest}? The dials are: {choices}.",
           {{"dial", std::string(dial.substr(0, 64))},
            {"nearest", nearest_word(dial, names)},
            {"choices", joined(names)}});
  }
  data_->require_offered(setting);
  const Dial& found = dials()[*index];
  setting[*index] =
      found.kind == DialKind::mode ? mode_named(scene(), value) : number_on(found, value);
}

std::vector<Group> Cannon::groups(const Setting& setting) const {
  data_->require_offered(setting);
  std::vector<Spawn> spawns;
  data_->resolve(setting, spawns);
  std::vector<Group> groups = scene().groups;
  for (const Spawn& spawn : spawns) {
    Group& group = groups[static_cast<std::size_t>(spawn.group)];
    if (spawn.push != nullptr) {
      group.push = *spawn.push;
      group.positions.clear();
    } else {
      group.push.reset();
      group.positions.assign(spawn.positions.begin(), spawn.positions.end());
      group.power = spawn.power;
    }
    group.velocities.assign(spawn.velocities.begin(), spawn.velocities.end());
    group.count = {spawn.count};
    group.tick = {spawn.tick};
    group.fuse = spawn.fuse;
    if (group.release || spawn.release > 0) {
      group.release = spawn.release;
    }
  }
  return groups;
}

std::int64_t Cannon::tnt_used(const Setting& setting) const {
  data_->require_offered(setting);
  std::vector<Spawn> spawns;
  data_->resolve(setting, spawns);
  return data_->tnt_used(setting, spawns, PredictOptions{}.ticks, {});
}

std::vector<std::vector<BlockFill>> Cannon::changes(const Setting& setting) const {
  data_->require_offered(setting);
  std::vector<std::vector<BlockFill>> by_dial(setting.size());
  if (data_->wiring) {
    set_machine(*data_, setting, &by_dial);
  }
  return by_dial;
}

}  // namespace tntaim
