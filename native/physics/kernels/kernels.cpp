// Highway includes this file once for each instruction set. The choice among them is ours, because
// Highway's own needs its shared library.
#include "physics/kernels/kernels.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <limits>

#include "physics/kernels/cpu.hpp"
#include "physics/motion/motion.hpp"

// NOLINTBEGIN(cppcoreguidelines-macro-usage): Highway is configured by macros.
#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/kernels/kernels.cpp"
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_BROKEN_EMU128 1
#define HWY_IS_DEBUG_BUILD 0
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_NEON_WITHOUT_AES | HWY_SCALAR))
#endif
// NOLINTEND(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

// The others use this one.
#include "physics/kernels/lanes.hpp"
//
#include "physics/kernels/fly_lanes.hpp"
#include "physics/kernels/march_lanes.hpp"
#include "physics/kernels/push_lanes.hpp"
#include "physics/kernels/shade_lanes.hpp"
#include "physics/kernels/tick_lanes.hpp"

namespace tntaim::HWY_NAMESPACE {
namespace {

Kernels kernels_named(std::string_view name) { return {name, aim, push, shade, march, fly, tick}; }

}  // namespace
}  // namespace tntaim::HWY_NAMESPACE

#if HWY_ONCE
namespace tntaim {
namespace {

std::vector<Kernels> find_usable_kernels() {
  std::vector<Kernels> found;
#if HWY_TARGETS & HWY_AVX3
  if (cpu_has_avx512()) {
    found.push_back(N_AVX3::kernels_named("avx512"));
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  if (cpu_has_avx2()) {
    found.push_back(N_AVX2::kernels_named("avx2"));
  }
#endif
#if HWY_TARGETS & HWY_NEON_WITHOUT_AES
  found.push_back(N_NEON_WITHOUT_AES::kernels_named("neon"));
#endif
  found.push_back(N_SCALAR::kernels_named("scalar"));
  return found;
}

std::atomic<const Kernels*>& chosen_kernels() {
  static std::atomic<const Kernels*> chosen{usable_kernels().data()};
  return chosen;
}

}  // namespace

const std::vector<Kernels>& usable_kernels() {
  static const std::vector<Kernels> usable = find_usable_kernels();
  return usable;
}

const Kernels& active_kernels() { return *chosen_kernels().load(); }

void activate_kernels(const Kernels& kernels) { chosen_kernels().store(&kernels); }

}  // namespace tntaim
#endif
