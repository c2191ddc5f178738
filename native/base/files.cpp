#include "base/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace tntaim {
namespace {

namespace fs = std::filesystem;

std::string last_cause() { return std::generic_category().message(errno == 0 ? EIO : errno); }

[[noreturn]] void refuse_reading(std::string_view name, std::string cause) {
  refuse("unreadable_file", "cannot read {file}: {cause}. Check the name and its permissions.",
         {{"file", printable(name)}, {"cause", std::move(cause)}});
}

[[noreturn]] void refuse_writing(const fs::path& file, std::string cause) {
  refuse("unwritable_file",
         "cannot write {file}: {cause}. Check that its folder exists, has room and is writable.",
         {{"file", printable(path_text(file))}, {"cause", std::move(cause)}});
}

bool write_in_place(const fs::path& file, const std::function<void(std::ostream&)>& write) {
  errno = 0;
  std::ofstream out(file, std::ios::binary);
  if (out) {
    write(out);
    out.close();
  }
  return !out.fail();
}

/// As far as the system allows: only root may give a file away, and not every disk keeps modes.
void copy_access(const fs::path& from, const fs::path& to) {
#ifndef _WIN32
  struct stat old{};
  if (::stat(from.c_str(), &old) == 0 && ::chown(to.c_str(), old.st_uid, old.st_gid) != 0) {
    [[maybe_unused]] const int failed = ::chown(to.c_str(), static_cast<uid_t>(-1), old.st_gid);
  }
#endif
  std::error_code ignored;
  fs::permissions(to, fs::status(from, ignored).permissions(), ignored);
}

}  // namespace

fs::path path_from_utf8(std::string_view name) {
#ifdef _WIN32
  return {std::u8string(name.begin(), name.end())};
#else
  return {name};
#endif
}

std::string path_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

void check_size(std::size_t bytes, std::string_view name, std::int64_t max_bytes) {
  if (std::cmp_greater(bytes, max_bytes)) {
    constexpr std::int64_t megabyte = 1 << 20;
    refuse("file_too_large",
           "{file} is larger than the limit of {limit}. Check that it is the right file, or "
           "make it smaller.",
           {{"file", printable(name)},
            {"limit", max_bytes % megabyte == 0 ? std::to_string(max_bytes / megabyte) + " MB"
                                                : std::to_string(max_bytes) + " bytes"}});
  }
}

std::string read_file(const fs::path& file, std::int64_t max_bytes) {
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) {
    refuse_reading(path_text(file), "it is a folder");
  }
  errno = 0;
  std::ifstream in(file, std::ios::binary);
  if (!in) {
    refuse_reading(path_text(file), last_cause());
  }
  return read_stream(in, path_text(file), max_bytes);
}

std::string read_stream(std::istream& in, std::string_view name, std::int64_t max_bytes) {
  // In pieces, since a pipe does not tell its size.
  std::string piece(std::size_t{1} << 16U, '\0');
  std::string bytes;
  while (in) {
    in.read(piece.data(), std::ssize(piece));
    bytes.append(piece, 0, static_cast<std::size_t>(in.gcount()));
    check_size(bytes.size(), name, max_bytes);
  }
  if (in.bad()) {
    refuse_reading(name, last_cause());
  }
  return bytes;
}

void write_file(const fs::path& file, const std::function<void(std::ostream&)>& write) {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(file, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    // A rename would replace the link, pipe or device itself.
    if (!write_in_place(file, write)) {
      refuse_writing(file, last_cause());
    }
    return;
  }
  // A rename would not ask.
  if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
    refuse_writing(file, "it is read-only");
  }
  const fs::path draft =
      file.parent_path() / ("tntaim-" + std::to_string(std::random_device{}()) + ".part");
  const auto write_draft = [&](std::ostream& out) {
    // First, so that what is private is never open to others.
    if (fs::exists(status)) {
      copy_access(file, draft);
    }
    write(out);
  };
  try {
    if (!write_in_place(draft, write_draft)) {
      refuse_writing(file, last_cause());
    }
    fs::rename(draft, file, error);
    if (error) {
      refuse_writing(file, error.message());
    }
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
}

}  // namespace tntaim
