/// Reads the recordings of tests/data, whose README describes them.
#pragma once

#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "tntaim/predict.hpp"

namespace tntaim::test {

/// Throws if the file is missing.
inline std::string recorded_text(const std::string& name) {
  const std::string path = "tests/data/" + name + ".gz";
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), "rb"), gzclose);
  if (!file) {
    throw std::runtime_error(path + " is missing");
  }
  std::stringstream text;
  std::array<char, 1 << 16> buffer{};
  for (int size = 0; (size = gzread(file.get(), buffer.data(), buffer.size())) > 0;) {
    text.write(buffer.data(), size);
  }
  return text.str();
}

inline std::vector<nlohmann::json> recorded_cases(const std::string& name) {
  std::istringstream text(recorded_text(name + ".jsonl"));
  std::vector<nlohmann::json> cases;
  for (std::string line; std::getline(text, line);) {
    cases.push_back(nlohmann::json::parse(line));
  }
  return cases;
}

/// Throws if there is none of that name.
inline nlohmann::json recorded_machine(const std::string& name) {
  static const std::vector<nlohmann::json> all = recorded_cases("machines-26.2");
  const auto is_named = [&](const nlohmann::json& one) { return one["name"] == name; };
  return all.at(static_cast<std::size_t>(std::ranges::find_if(all, is_named) - all.begin()));
}

/// Where our flight first parts from the game's; empty if it never does.
inline std::string path_difference(const nlohmann::json& game, const Track& ours) {
  for (const nlohmann::json& row : game.at("path")) {
    const auto point = std::ranges::find(ours.path, row[0].get<int>(), &PathPoint::tick);
    if (point == ours.path.end() || point->position != Vec3{row[1], row[2], row[3]} ||
        point->velocity != Vec3{row[4], row[5], row[6]}) {
      return "the game has " + row.dump();
    }
  }
  const nlohmann::json& end = game.at("end");
  const bool same_end = end["event"].get<std::string>() == to_string(ours.end.event) &&
                        end["tick"].get<int>() == ours.end.tick;
  return same_end ? "" : "the game ends with " + end.dump();
}

}  // namespace tntaim::test
