#include "io/minecraft/schematic/schematic.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/minecraft/data_versions.hpp"
#include "io/minecraft/schematic/formats.hpp"
#include "io/minecraft/unpack.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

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
