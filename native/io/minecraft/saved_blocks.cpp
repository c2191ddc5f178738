#include "io/minecraft/saved_blocks.hpp"

#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

/// Well over the longest that the game has.
constexpr std::size_t longest_state = 256;
constexpr std::size_t longest_name = 48;

BlockRef block_or_null(const std::string& state, BlockSet set) {
  try {
    return find_block(state, set);
  } catch (const InputError&) {
    return nullptr;
  }
}

std::string with_properties(const std::string& name, std::span<const std::string> properties) {
  return properties.empty() ? name : name + "[" + joined(properties, ",") + "]";
}

std::vector<std::string> properties_of(std::string_view state) {
  std::vector<std::string> properties;
  for (std::size_t start = state.find('['); start < state.size();) {
    const std::size_t end = state.find_first_of(",]", start + 1);
    if (end != start + 1 && end != std::string_view::npos) {
      properties.emplace_back(state.substr(start + 1, end - start - 1));
    }
    start = end;
  }
  return properties;
}

void refuse_if_too_long(std::string_view state) {
  if (state.size() > longest_state) {
    refuse_damaged("\"" + excerpt(state) + "\" is too long for a block state");
  }
}

/// {Name, Properties}; from 26.3 {id, properties}, or a bare name, which a mixed list wraps in a
/// compound under the empty key.
std::string state_of(const Nbt& entry) {
  if (entry.type() == Nbt::Type::string) {
    return std::string(entry.text());
  }
  std::string name;
  std::string properties;
  entry.for_each_member([&](const Nbt& member) {
    if (member.name() == "Name" || member.name() == "id" || member.name().empty()) {
      name = member.text();
    } else if (member.name() == "Properties" || member.name() == "properties") {
      properties.clear();  // Our own files for 26.3 have both spellings.
      member.for_each_member([&](const Nbt& property) {
        properties.append(properties.empty() ? "[" : ",").append(property.name());
        properties.append("=").append(property.text());
        refuse_if_too_long(properties);
      });
    }
  });
  if (name.empty()) {
    refuse_damaged("a block in its palette has no name");
  }
  return properties.empty() ? name : name + properties + "]";
}

std::string first_few(const std::set<std::string>& names) {
  constexpr std::size_t shown = 8;
  std::vector<std::string> few(names.begin(), names.end());
  if (few.size() > shown) {
    few.resize(shown);
    few.push_back("and " + std::to_string(names.size() - shown) + " more");
  }
  return joined(few);
}

}  // namespace

const BlockRef& SavedBlocks::find(std::string_view state) {
  if (const auto known = found_.find(state); known != found_.end()) {
    return known->second;
  }
  refuse_if_too_long(state);
  if (std::cmp_greater_equal(found_.size(), limits::block_states)) {
    refuse_over_limit("different block states", limits::block_states, "Use a smaller area.");
  }
  return found_.emplace(state, nearest(state)).first->second;
}

BlockRef SavedBlocks::nearest(std::string_view state) {
  constexpr std::string_view vanilla = "minecraft:";
  if (state.starts_with(vanilla)) {
    state.remove_prefix(vanilla.size());
  }
  const std::string name(state.substr(0, state.find('[')));
  // Spares the table its search for the nearest name.
  const bool modded = name.find(':') != std::string::npos || name.size() > longest_name;
  if (!modded && !unknown_blocks_.contains(excerpt(name))) {
    if (BlockRef block = block_or_null(std::string(state), set_)) {
      return block;
    }
    if (++guesses_ > limits::unknown_block_states) {
      refuse_over_limit("block states that this game does not have", limits::unknown_block_states,
                        "Check that the game version is the file's own.");
    }
    if (block_or_null(name, set_)) {
      return with_known_properties(name, properties_of(state));
    }
  }
  unknown_blocks_.insert(excerpt(name));
  return find_block("stone", set_);
}

BlockRef SavedBlocks::with_known_properties(const std::string& name,
                                            const std::vector<std::string>& properties) {
  std::vector<std::string> kept;
  for (const std::string& property : properties) {
    kept.push_back(property);
    if (!block_or_null(with_properties(name, kept), set_)) {
      unknown_properties_.insert(excerpt(with_properties(name, {&property, 1})));
      kept.pop_back();
    }
  }
  return find_block(with_properties(name, kept), set_);
}

std::vector<BlockRef> SavedBlocks::palette(const Nbt& list) {
  std::vector<BlockRef> blocks;
  list.for_each_element([&](const Nbt& entry) {
    if (std::cmp_greater_equal(blocks.size(), limits::block_states)) {
      refuse_over_limit("block states in a palette", limits::block_states, "Use a smaller area.");
    }
    blocks.push_back(find(state_of(entry)));
  });
  if (blocks.empty()) {
    refuse_damaged("a palette in it is empty");
  }
  return blocks;
}

std::vector<Diagnostic> SavedBlocks::warnings() const {
  std::vector<Diagnostic> warnings;
  if (!unknown_blocks_.empty()) {
    warnings.push_back(diagnostic("unknown_saved_blocks",
                                  "These blocks are not known for this game, and count as stone: "
                                  "{blocks}. A shot that comes near one may be wrong.",
                                  {{"blocks", first_few(unknown_blocks_)}}));
  }
  if (!unknown_properties_.empty()) {
    warnings.push_back(diagnostic("unknown_saved_properties",
                                  "These properties are not known for this game, and were left "
                                  "out: {blocks}. Check that the game version is the file's own.",
                                  {{"blocks", first_few(unknown_properties_)}}));
  }
  return warnings;
}

}  // namespace tntaim::imports
