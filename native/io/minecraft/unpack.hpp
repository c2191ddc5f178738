/// The compressions that schematics and region files use.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tntaim::imports {

bool is_gzip(std::string_view bytes);

/// Gzip or zlib. Absent if it unpacks to more than `limit` bytes.
std::optional<std::string> inflated(std::string_view packed, std::size_t limit);

/// The "LZ4Block" stream of lz4-java, which is not the standard LZ4 frame. Absent likewise.
std::optional<std::string> lz4_unpacked(std::string_view packed, std::size_t limit);

}  // namespace tntaim::imports
