// libFuzzer's entry points. Beside its own flags, which have one dash, the program takes:
//   --list          print the targets' names
//   --target=NAME   the one to run
//   --seeds=FOLDER  first write its sample inputs there
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>

#include "targets.hpp"

namespace {

using tntaim::fuzz::FuzzTarget;

void (*chosen)(std::string_view) = nullptr;

std::string option(std::span<char*> words, std::string_view prefix) {
  for (const std::string_view word : words) {
    if (word.starts_with(prefix)) {
      return std::string(word.substr(prefix.size()));
    }
  }
  return "";
}

void write_seeds(const FuzzTarget& target, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  for (std::size_t index = 0; index < target.seeds.size(); ++index) {
    std::ofstream(folder / ("seed-" + std::to_string(index)), std::ios::binary)
        << target.seeds[index];
  }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
  const std::span words(*values, static_cast<std::size_t>(*count));
  const std::vector<FuzzTarget> targets = tntaim::fuzz::all_targets();
  const auto target = std::ranges::find(targets, option(words, "--target="), &FuzzTarget::name);
  if (target == targets.end()) {
    const bool asked = std::ranges::count(words, std::string_view("--list")) > 0;
    std::ostream& out = asked ? std::cout : std::cerr << "Give --target= and one of these:\n";
    for (const FuzzTarget& known : targets) {
      out << known.name << '\n';
    }
    std::exit(asked ? 0 : 2);
  }
  if (const std::string folder = option(words, "--seeds="); !folder.empty()) {
    write_seeds(*target, folder);
  }
  chosen = target->run;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tntaim::fuzz::tolerating_refusal([&] { chosen({reinterpret_cast<const char*>(data), size}); });
  return 0;
}
