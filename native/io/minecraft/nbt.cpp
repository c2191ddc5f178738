#include "io/minecraft/nbt.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "base/encoding.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

using Type = Nbt::Type;

Type read_type(ByteReader& input) {
  const std::uint8_t id = input.byte();
  if (id > static_cast<std::uint8_t>(Type::long_array)) {
    refuse_damaged("it holds an NBT tag of the unknown type " + std::to_string(id));
  }
  return static_cast<Type>(id);
}

std::string_view read_string(ByteReader& input) { return input.take(input.big_endian(2)); }

std::string_view read_array(ByteReader& input, std::uint64_t element_size) {
  return input.take(input.big_endian(4) * element_size);
}

/// Zero for those that vary.
std::size_t fixed_size(Type type) {
  constexpr std::array<std::uint8_t, 13> sizes{0, 1, 2, 4, 8, 4, 8};
  return sizes.at(static_cast<std::size_t>(type));
}

struct ListHeader {
  Type type;
  std::uint64_t count;
};

ListHeader read_list_header(ByteReader& input) {
  const Type type = read_type(input);
  const std::uint64_t count = input.big_endian(4);
  if (type == Type::end && count != 0) {
    refuse_damaged("a list in it has no type");
  }
  return {type, count};
}

/// `tags` counts those passed.
void skip(Type type, ByteReader& input, int depth, int& tags) {
  if (++tags > limits::nbt_tags) {
    refuse_over_limit("NBT tags in the file", limits::nbt_tags,
                      "Save it without entities, or save less.");
  }
  if (depth > limits::nbt_nesting) {
    refuse_over_limit("levels of nesting in the file", limits::nbt_nesting,
                      "The game would not read it either: save it again.");
  }
  switch (type) {
    case Type::byte_array:
      read_array(input, 1);
      break;
    case Type::int_array:
      read_array(input, 4);
      break;
    case Type::long_array:
      read_array(input, 8);
      break;
    case Type::string:
      read_string(input);
      break;
    case Type::list: {
      const ListHeader list = read_list_header(input);
      if (fixed_size(list.type) != 0) {
        input.take(list.count * fixed_size(list.type));
        break;
      }
      for (std::uint64_t index = 0; index < list.count; ++index) {
        skip(list.type, input, depth + 1, tags);
      }
      break;
    }
    case Type::compound:
      for (Type member = read_type(input); member != Type::end; member = read_type(input)) {
        read_string(input);
        skip(member, input, depth + 1, tags);
      }
      break;
    default:
      input.take(fixed_size(type));
  }
}

void skip(Type type, ByteReader& input) {
  int tags = 0;
  skip(type, input, 0, tags);
}

}  // namespace

Nbt Nbt::root(std::string_view bytes) {
  ByteReader input(bytes);
  if (input.byte() != static_cast<std::uint8_t>(Type::compound)) {
    refuse_damaged("it does not hold NBT data");
  }
  read_string(input);
  const Nbt whole(Type::compound, "the root", input.rest());
  skip(Type::compound, input);
  return whole;
}

void Nbt::expect(Type type) const {
  if (type_ != type) {
    refuse_damaged(excerpt(name_) + " has the wrong type");
  }
}

std::optional<Nbt> Nbt::first_member(const std::function<bool(const Nbt&)>& wanted) const {
  expect(Type::compound);
  ByteReader input(onward_);
  for (Type type = read_type(input); type != Type::end; type = read_type(input)) {
    const std::string_view name = read_string(input);
    const Nbt member(type, name, input.rest());
    if (wanted(member)) {
      return member;
    }
    skip(type, input);
  }
  return std::nullopt;
}

std::optional<Nbt> Nbt::find(std::string_view name) const {
  return first_member([name](const Nbt& member) { return member.name() == name; });
}

Nbt Nbt::at(std::string_view name) const {
  const std::optional<Nbt> member = find(name);
  if (!member) {
    refuse_damaged(excerpt(name_) + " has no " + std::string(name));
  }
  return *member;
}

void Nbt::for_each_member(const Visitor& visit) const {
  first_member([&visit](const Nbt& member) {
    visit(member);
    return false;
  });
}

void Nbt::for_each_element(const Visitor& visit) const {
  expect(Type::list);
  ByteReader input(onward_);
  const ListHeader list = read_list_header(input);
  for (std::uint64_t index = 0; index < list.count; ++index) {
    visit(Nbt(list.type, name_, input.rest()));
    skip(list.type, input);
  }
}

std::int32_t Nbt::integer() const {
  if (type_ != Type::int8 && type_ != Type::int16) {
    expect(Type::int32);
  }
  const std::size_t size = fixed_size(type_);
  const std::size_t spare_bits = 32 - (8 * size);
  return static_cast<std::int32_t>(ByteReader(onward_).big_endian(size) << spare_bits) /
         static_cast<std::int32_t>(1U << spare_bits);
}

double Nbt::real() const {
  expect(Type::float64);
  return std::bit_cast<double>(ByteReader(onward_).big_endian(sizeof(double)));
}

Cell Nbt::cell() const {
  if (type_ == Type::compound) {
    return {at("x").integer(), at("y").integer(), at("z").integer()};
  }
  ByteReader input(onward_);
  if (type_ != Type::int_array) {
    expect(Type::list);
  }
  if ((type_ == Type::list && read_type(input) != Type::int32) || input.big_endian(4) != 3) {
    refuse_damaged(excerpt(name_) + " is not three whole numbers");
  }
  const auto next = [&] { return static_cast<std::int32_t>(input.big_endian(4)); };
  return {next(), next(), next()};
}

std::string_view Nbt::text() const {
  expect(Type::string);
  ByteReader input(onward_);
  return read_string(input);
}

std::string_view Nbt::byte_array() const {
  expect(Type::byte_array);
  ByteReader input(onward_);
  return read_array(input, 1);
}

std::string_view Nbt::long_array() const {
  expect(Type::long_array);
  ByteReader input(onward_);
  return read_array(input, 8);
}

unsigned index_bits(std::size_t palette_size, unsigned at_least) {
  return std::max(static_cast<unsigned>(std::bit_width(palette_size - 1)), at_least);
}

PackedIndices::PackedIndices(std::string_view longs, unsigned bits, Layout layout,
                             std::size_t count)
    : longs_(longs), bits_(bits), layout_(layout) {
  const std::size_t per_long = 64 / bits;
  const std::size_t needed =
      layout == Layout::padded ? (count + per_long - 1) / per_long : ((count * bits) + 63) / 64;
  if (longs.size() / 8 != needed) {
    refuse_damaged("its block data does not fit its palette");
  }
}

void PackedIndices::read(std::span<std::uint16_t> indices) {
  if (layout_ == Layout::straddling) {
    std::ranges::generate(indices, [this] { return static_cast<std::uint16_t>(next()); });
    return;
  }
  const unsigned bits = bits_;
  const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
  const std::size_t per_long = 64 / bits;
  ByteReader input(longs_);
  for (std::size_t first = 0; first < indices.size(); first += per_long) {
    std::uint64_t word = input.big_endian(8);
    for (std::uint16_t& index :
         indices.subspan(first, std::min(per_long, indices.size() - first))) {
      index = static_cast<std::uint16_t>(word & mask);
      word >>= bits;
    }
  }
}

std::uint32_t PackedIndices::next() {
  const std::uint64_t mask = (std::uint64_t{1} << bits_) - 1;
  std::uint64_t value = 0;
  unsigned have = 0;
  if (bits_left_ < bits_) {
    if (layout_ == Layout::straddling) {
      value = word_;
      have = bits_left_;
    }
    ByteReader input(longs_);
    word_ = input.big_endian(8);
    longs_ = input.rest();
    bits_left_ = 64;
  }
  value |= word_ << have;
  word_ >>= bits_ - have;
  bits_left_ -= bits_ - have;
  return static_cast<std::uint32_t>(value & mask);
}

}  // namespace tntaim::imports
