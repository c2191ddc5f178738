/// A target feeds bytes to one parser. It may return or throw `InputError`; all else is a fault.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/control.hpp"
#include "tntaim/diagnostic.hpp"

namespace tntaim::fuzz {

struct FuzzTarget {
  std::string name;
  void (*run)(std::string_view bytes);
  std::vector<std::string> seeds;
};

inline void expect(bool holds, const char* property) {
  if (!holds) {
    throw std::logic_error(property);
  }
}

/// For a target that tries several things, each of which may be refused.
template <typename Call>
void tolerating_refusal(const Call& call) {
  try {
    call();
  } catch (const InputError& error) {
    expect(!error.diagnostic().code.empty() && !error.diagnostic().message.empty(),
           "a refusal has a code and a message");
  }
}

/// A mutated input may ask for any amount of honest work.
inline Control brief_control() {
  return {.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(50)};
}

}  // namespace tntaim::fuzz
