/// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace tntaim {

/// Names are UTF-8 everywhere in this library; on Windows a plain conversion would garble them.
std::filesystem::path path_from_utf8(std::string_view name);
std::string path_text(const std::filesystem::path& path);

/// Throws `InputError` past `max_bytes`; `name` is for the message.
void check_size(std::size_t bytes, std::string_view name, std::int64_t max_bytes);

/// The file's bytes, undecoded. Throws `InputError` if it cannot be read or is over `max_bytes`.
std::string read_file(const std::filesystem::path& file, std::int64_t max_bytes);
/// Likewise; `name` is for messages.
std::string read_stream(std::istream& in, std::string_view name, std::int64_t max_bytes);

/// Replaces the file only once all of it is written. Throws `InputError` if that fails.
void write_file(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

}  // namespace tntaim
