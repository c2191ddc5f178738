#include "io/minecraft/schematic/schematic.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/minecraft/schematic/formats.hpp"
#include "io/minecraft/unpack.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

struct Release {
  int data_version;
  GameVersion game;
};

/// From minecraft-data.
constexpr auto releases = std::to_array<Release>({
    {1519, {1, 13, 0}},  {1628, {1, 13, 1}},  {1631, {1, 13, 2}}, {1952, {1, 14, 0}},
    {1957, {1, 14, 1}},  {1963, {1, 14, 2}},  {1968, {1, 14, 3}}, {1976, {1, 14, 4}},
    {2225, {1, 15, 0}},  {2227, {1, 15, 1}},  {2230, {1, 15, 2}}, {2566, {1, 16, 0}},
    {2567, {1, 16, 1}},  {2578, {1, 16, 2}},  {2580, {1, 16, 3}}, {2584, {1, 16, 4}},
    {2586, {1, 16, 5}},  {2724, {1, 17, 0}},  {2730, {1, 17, 1}}, {2860, {1, 18, 0}},
    {2865, {1, 18, 1}},  {2975, {1, 18, 2}},  {3105, {1, 19, 0}}, {3117, {1, 19, 1}},
    {3120, {1, 19, 2}},  {3218, {1, 19, 3}},  {3337, {1, 19, 4}}, {3463, {1, 20, 0}},
    {3465, {1, 20, 1}},  {3578, {1, 20, 2}},  {3698, {1, 20, 3}}, {3700, {1, 20, 4}},
    {3837, {1, 20, 5}},  {3839, {1, 20, 6}},  {3953, {1, 21, 0}}, {3955, {1, 21, 1}},
    {4080, {1, 21, 2}},  {4082, {1, 21, 3}},  {4189, {1, 21, 4}}, {4325, {1, 21, 5}},
    {4435, {1, 21, 6}},  {4438, {1, 21, 7}},  {4440, {1, 21, 8}}, {4554, {1, 21, 9}},
    {4556, {1, 21, 10}}, {4671, {1, 21, 11}}, {4786, {26, 1, 0}}, {4788, {26, 1, 1}},
    {4790, {26, 1, 2}},  {4903, {26, 2, 0}},  {5023, {26, 3, 0}},
});

std::string unpack(std::string_view bytes) {
  std::optional<std::string> unpacked =
      is_gzip(bytes) ? inflated(bytes, limits::schematic_unpacked_bytes) : std::string(bytes);
  if (!unpacked) {
    refuse_over_limit("bytes in the unpacked schematic", limits::schematic_unpacked_bytes,
                      smaller_area);
  }
  return std::move(*unpacked);
}

}  // namespace

bool starts_like_schematic(std::string_view bytes) {
  using namespace std::string_view_literals;
  // A compound's tag and the high byte of its name's length; UTF-16 text goes on differently.
  return is_gzip(bytes) || bytes.starts_with("\x0a\0\0"sv) ||
         bytes.starts_with("\x0a\0\x09Schematic"sv);
}

Schematic::Schematic(std::string_view bytes)
    : unpacked_(unpack(bytes)), root_(Nbt::root(unpacked_)) {
  root_ = root_.find("Schematic").value_or(root_);
  if (root_.find("Regions")) {
    format_ = ImportFormat::litematic;
  } else if (root_.find("Materials")) {
    format_ = ImportFormat::numbered_schematic;
  } else if (root_.find("Width")) {
    format_ = ImportFormat::sponge_schematic;
  } else if (!root_.find("size") || !root_.find("blocks")) {
    refuse("unknown_schematic",
           "The file holds NBT data, but no schematic. Save it with WorldEdit, Litematica or a "
           "structure block. For a whole world, use --world.");
  }
}

std::optional<GameVersion> Schematic::game(std::vector<Diagnostic>& warnings) const {
  const std::optional<Nbt> tag =
      root_.find(format_ == ImportFormat::litematic ? "MinecraftDataVersion" : "DataVersion");
  const int version = tag ? tag->integer() : 0;
  if (version < releases.front().data_version) {
    return std::nullopt;
  }
  const Release& release = *std::ranges::lower_bound(releases.begin(), releases.end() - 1, version,
                                                     {}, &Release::data_version);
  if (release.data_version != version) {
    warnings.push_back(
        diagnostic("unknown_data_version",
                   "The file's data version, {version}, is that of no release that "
                   "we know. It is taken for {game}; give another with --game.",
                   {{"version", std::to_string(version)}, {"game", to_string(release.game)}}));
  }
  return release.game;
}

void Schematic::paste(const ImportOptions& options, const Rules& rules, Imported& imported) const {
  Paste paste(options, rules);
  if (format_ == ImportFormat::litematic) {
    read_litematic(root_, paste);
  } else if (format_ == ImportFormat::numbered_schematic) {
    read_numbered(root_, paste);
  } else if (format_ == ImportFormat::sponge_schematic) {
    read_sponge(root_, paste);
  } else {
    read_structure(root_, paste);
  }
  imported.format = format_;
  paste.finish(imported);
}

}  // namespace tntaim::imports
