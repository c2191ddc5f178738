#include "bridge/decode.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

#include "io/scene/scene_reader.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::bridge {
namespace {

/// The game allows no world higher than 4,064 blocks.
constexpr int most_sections = 256;
constexpr int section_cells = 4096;
constexpr int furthest_chunk = (static_cast<int>(limits::coordinate) / 16) + 1024;

[[noreturn]] void malformed(std::string_view what) {
  refuse("bad_host_data", "The server's adapter passed a bad {what}. Please report this.",
         {{"what", std::string(what)}});
}

/// Hands out the values of an array, never past its end.
template <typename Value>
class Cursor {
 public:
  explicit Cursor(std::span<const Value> values) : rest_(values) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  std::span<const Value> take(std::size_t count, std::string_view what) {
    if (count > rest_.size()) {
      malformed(what);
    }
    return std::exchange(rest_, rest_.subspan(count)).first(count);
  }

  Value next(std::string_view what) { return take(1, what).front(); }

  int within(int min, int max, std::string_view what) {
    const Value value = next(what);
    if (value < min || value > max) {
      malformed(what);
    }
    return static_cast<int>(value);
  }

 private:
  std::span<const Value> rest_;
};

void mix(std::uint64_t& hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  hash ^= hash >> 29U;
}

/// A mod's block may reach further than the engine can look. It is taken for a cube, and a
/// flight that touches it gets a warning.
BlockRef host_block(const std::string& state, std::vector<Box> boxes, float resistance) {
  try {
    return hosted_block(state, boxes, resistance);
  } catch (const InputError&) {
    boxes = {{{0, 0, 0}, {1, 1, 1}}};
    return make_block({.state = state,
                       .boxes = boxes,
                       .outline = boxes,
                       .resistance = resistance,
                       .behaviour = Behaviour::not_modelled,
                       .blocks_motion = true});
  }
}

/// One that the table lacks, such as a mod's, falls and lands as sand does.
std::string falling_block(const std::string& state) {
  try {
    return std::string(find_block(state)->name());
  } catch (const InputError&) {
    return "sand";
  }
}

std::vector<BlockRef> decode_blocks(std::string_view json) {
  const JsonDocument document(json);
  const JsonView list = document.root();
  std::vector<BlockRef> blocks;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const JsonView block = list.item(i);
    const JsonView shapes = block.at("boxes");
    std::vector<Box> boxes;
    for (std::size_t j = 0; j < shapes.size(); ++j) {
      boxes.push_back({shapes.item(j).at("lo").point(), shapes.item(j).at("hi").point()});
    }
    const double most = std::numeric_limits<float>::max();
    // The game takes a resistance below zero as zero.
    const double resistance = std::clamp(block.at("resistance").number(), 0.0, most);
    blocks.push_back(
        host_block(block.at("state").text(), std::move(boxes), static_cast<float>(resistance)));
  }
  return blocks;
}

SectionRef decode_section(std::span<const BlockRef> blocks, Cursor<std::int32_t>& layout,
                          Cursor<std::uint16_t>& cells, std::uint64_t& hash) {
  std::vector<BlockRef> palette;
  for (int left = layout.within(1, section_cells, "palette size"); left > 0; --left) {
    const int index = layout.within(0, static_cast<int>(blocks.size()) - 1, "palette entry");
    palette.push_back(blocks[static_cast<std::size_t>(index)]);
    mix(hash, palette.back()->hash);
  }
  const auto count = static_cast<std::size_t>(layout.within(0, section_cells, "cell count"));
  const std::span<const std::uint16_t> indices = cells.take(count, "cell array");
  mix(hash, count);
  for (const std::uint16_t index : indices) {
    mix(hash, index);
  }
  return make_section(std::move(palette), indices);
}

double decode_number(Cursor<std::int64_t>& words, double limit, std::string_view what) {
  const auto number = std::bit_cast<double>(words.next(what));
  if (!(std::abs(number) <= limit)) {
    malformed(what);
  }
  return number;
}

Vec3 decode_vector(Cursor<std::int64_t>& words, double limit, std::string_view what) {
  return {decode_number(words, limit, what), decode_number(words, limit, what),
          decode_number(words, limit, what)};
}

Sample decode_sample(Cursor<std::int64_t>& words, std::span<const std::string> blocks) {
  using Int = std::numeric_limits<int>;
  return {words.next("entity id"),
          static_cast<EntityKind>(words.within(0, 2, "entity kind")),
          decode_vector(words, limits::coordinate, "position"),
          decode_vector(words, limits::speed, "velocity"),
          words.within(Int::min(), Int::max(), "fuse"),
          std::clamp(static_cast<float>(
                         decode_number(words, std::numeric_limits<float>::max(), "blast power")),
                     0.0F, limits::blast_power),
          words.next("grounded flag") != 0,
          blocks[static_cast<std::size_t>(
              words.within(0, static_cast<int>(blocks.size()) - 1, "falling block"))]};
}

}  // namespace

HostWorld decode_world(const JsonView& object) {
  HostWorld world{object.at("name").text(), {}};
  world.stage.game = object.at("game").parsed(parse_game_version);
  world.stage.server = object.at("server").parsed(parse_server);
  world.stage.physics = read_physics(object.at("settings"));
  Physics& physics = world.stage.physics;
  // Paper writes "disabled" for no nerf, so its 0 is a height.
  physics.zero_nerf_is_height =
      world.stage.server == Server::paper &&
      (physics.tnt_height_nerf == 0 || physics.falling_block_height_nerf == 0);
  const std::optional<JsonView> machinery = object.find("machinery");
  world.machine_physics = machinery ? read_physics(*machinery, physics) : physics;
  world.stage.height = {object.at("min_y").whole(), object.at("max_y").whole()};
  return world;
}

HostWorld decode_world(std::string_view json) { return decode_world(JsonDocument(json).root()); }

std::vector<CopiedColumn> decode_columns(std::string_view blocks_json,
                                         std::span<const std::int32_t> layout,
                                         std::span<const std::uint16_t> cells) {
  const std::vector<BlockRef> blocks = decode_blocks(blocks_json);
  Cursor fields(layout);
  Cursor indices(cells);
  std::vector<CopiedColumn> columns;
  while (!fields.done()) {
    CopiedColumn& copy = columns.emplace_back();
    copy.chunk.x = fields.within(-furthest_chunk, furthest_chunk, "chunk");
    copy.chunk.z = fields.within(-furthest_chunk, furthest_chunk, "chunk");
    const int status = fields.within(0, 2, "column status");
    copy.column.status = static_cast<ColumnStatus>(status);
    copy.column.lowest_section = fields.within(-most_sections, most_sections, "lowest section");
    mix(copy.hash, static_cast<std::uint64_t>(status));
    mix(copy.hash, static_cast<std::uint64_t>(copy.column.lowest_section));
    for (int left = fields.within(0, most_sections, "section count"); left > 0; --left) {
      copy.column.sections.push_back(decode_section(blocks, fields, indices, copy.hash));
    }
  }
  if (!indices.done()) {
    malformed("cell array");
  }
  return columns;
}

std::vector<Frame> decode_frames(std::span<const std::int64_t> words,
                                 std::span<const std::string> falling_blocks) {
  if (words.size() > limits::recorded_samples * words_per_sample) {
    malformed("number of entity states");
  }
  std::vector<std::string> blocks{"sand"};
  std::ranges::transform(falling_blocks, std::back_inserter(blocks), falling_block);
  Cursor cursor(words);
  std::vector<Frame> frames;
  while (!cursor.done()) {
    const std::int64_t tick = cursor.next("tick");
    if (frames.empty() || frames.back().tick != tick) {
      frames.push_back({tick});
    }
    Frame& frame = frames.back();
    const int role = cursor.within(0, 2, "role of a state");
    auto& list = role == 0 ? frame.entities : (role == 1 ? frame.spawned : frame.gone);
    list.push_back(decode_sample(cursor, blocks));
  }
  return frames;
}

}  // namespace tntaim::bridge
