/// Makes a failed check show every digit.
#pragma once

#include <catch2/catch_tostring.hpp>
#include <string>

#include "base/text.hpp"
#include "tntaim/geometry.hpp"
#include "tntaim/outcome.hpp"

template <>
struct Catch::StringMaker<tntaim::Vec3> {
  static std::string convert(tntaim::Vec3 point) {
    return "(" + tntaim::exact_text(point.x) + ", " + tntaim::exact_text(point.y) + ", " +
           tntaim::exact_text(point.z) + ")";
  }
};

template <>
struct Catch::StringMaker<tntaim::Box> {
  static std::string convert(const tntaim::Box& box) {
    return Detail::stringify(box.lo) + " to " + Detail::stringify(box.hi);
  }
};

template <>
struct Catch::StringMaker<tntaim::Cell> {
  static std::string convert(tntaim::Cell cell) { return tntaim::cell_text(cell); }
};

template <>
struct Catch::StringMaker<tntaim::Event> {
  static std::string convert(tntaim::Event event) { return std::string(to_string(event)); }
};

template <>
struct Catch::StringMaker<tntaim::End> {
  static std::string convert(const tntaim::End& end) {
    return Detail::stringify(end.event) + " in tick " + std::to_string(end.tick) + " at " +
           Detail::stringify(end.position);
  }
};

template <>
struct Catch::StringMaker<tntaim::Diagnostic> {
  static std::string convert(const tntaim::Diagnostic& diagnostic) {
    return diagnostic.code + ": " + diagnostic.message;
  }
};

namespace tntaim::test {

/// Catch prints ten decimals, too few to show why two doubles differ.
inline const int printed_decimals = Catch::StringMaker<double>::precision = 18;

}  // namespace tntaim::test
