#include "base/files.hpp"

#include <catch2/catch_test_macros.hpp>
#include <ostream>

#include "support/diagnostics.hpp"
#include "support/scratch_folder.hpp"

namespace tntaim::test {

TEST_CASE("a file is read up to its limit, and the cause of a failure is named") {
  const ScratchFolder folder;
  const auto file = folder.path() / path_from_utf8("大砲 1.json");
  write_file(file, [](std::ostream& out) { out << "12\r\n5"; });
  CHECK(read_file(file, 5) == "12\r\n5");
  CHECK(refusal([&] { read_file(file, 4); }).code == "file_too_large");
  CHECK(mentions(refusal([&] { read_file(folder.path(), 4); }), "folder"));
  CHECK(mentions(refusal([&] { read_file(folder.path() / "gone.json", 4); }), "gone.json"));
}

TEST_CASE("a failed write leaves the old file, and nothing else") {
  const ScratchFolder folder;
  const auto file = folder.path() / "shot.svg";
  write_file(file, [](std::ostream& out) { out << "old"; });
  const auto fill_the_disk = [](std::ostream& out) { (out << "half").setstate(std::ios::badbit); };
  CHECK(refusal([&] { write_file(file, fill_the_disk); }).code == "unwritable_file");
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  CHECK(mentions(refusal([&] { write_file(file, [](std::ostream&) {}); }), "read-only"));
  CHECK(read_file(file, 99) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

#ifndef _WIN32
TEST_CASE("a replaced file keeps its mode") {
  const ScratchFolder folder;
  const auto file = folder.path() / "cannon.json";
  for (const unsigned bits : {0600U, 0664U, 0750U}) {
    const auto mode = static_cast<std::filesystem::perms>(bits);
    write_file(file, [](std::ostream& out) { out << "old"; });
    std::filesystem::permissions(file, mode);
    write_file(file, [](std::ostream& out) { out << "new"; });
    CHECK(std::filesystem::status(file).permissions() == mode);
    CHECK(read_file(file, 9) == "new");
  }
}
#endif

}  // namespace tntaim::test
