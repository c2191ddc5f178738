// The settings.json of LSP's pearl cannon tool, which stores measured pushes instead of geometry.
#include <algorithm>
#include <array>

#include "io/calculators/pearl_cannon.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::imports {
namespace {

constexpr std::string_view flat_key = "MOTION_FOR_FLAT_FIRE";

/// Which way each bank pushes.
struct Diagonals {
  const char* direction;
  Vec3 red;
  Vec3 blue;
};
constexpr std::array<Diagonals, 4> diagonals{{{"south", {-1, 0, 1}, {1, 0, 1}},
                                              {"north", {-1, 0, -1}, {1, 0, -1}},
                                              {"east", {1, 0, 1}, {1, 0, -1}},
                                              {"west", {-1, 0, 1}, {-1, 0, -1}}}};

double bounded(const JsonView& object, std::string_view key) {
  return object.at(key).number(-limits::coordinate, limits::coordinate);
}

/// Ones and tens in binary within one module, and then whole modules in binary.
Bank read_bank(const JsonView& root) {
  const int max = root.at("MAX_TNT").whole(0, limits::pinned_count);
  Bank bank{max};
  const std::optional<JsonView> given = root.find("MAX_TNT_UNIT");
  const int module = given ? given->whole(0, limits::pinned_count) : 0;
  if (module == 0 || max == 0) {
    return bank;
  }
  const auto add_doublings = [&](int weight, int below) {
    for (; weight < below && weight <= max; weight *= 2) {
      bank.switches.push_back(weight);
    }
  };
  add_doublings(1, std::min(10, module));
  add_doublings(10, module);
  add_doublings(module, max + 1);
  return bank;
}

void add_shots(const JsonView& motion, const char* suffix, std::array<double, 2> place,
               const Rules& rules, PearlCannon& cannon) {
  const Vec3 pearl{place.front(), bounded(motion, "Y_INIT_POSITION"), place.back()};
  const double sideways = bounded(motion, "XZ_MOTION");
  const Vec3 upward{0, bounded(motion, "Y_MOTION"), 0};
  const auto position = [&](Vec3 diagonal) {
    const std::optional<Vec3> tnt = tnt_for_push(pearl, (diagonal * sideways) + upward, rules);
    if (!tnt || sideways <= 0) {
      motion.fail("impossible_push",
                  "No TNT gives this XZ_MOTION and Y_MOTION. They are the push of one TNT: about "
                  "0.6 and 0.");
    }
    return *tnt;
  };
  for (const Diagonals& pushes : diagonals) {
    cannon.shots.push_back({.name = std::string(pushes.direction) + suffix,
                            .pearl = pearl,
                            .motion = {0, bounded(motion, "Y_INIT_MOTION"), 0},
                            .red = position(pushes.red),
                            .blue = position(pushes.blue)});
  }
}

}  // namespace

bool is_lsp(const JsonView& root) { return root.find(flat_key) || root.find("MAX_TNT_UNIT"); }

void read_lsp(const JsonView& root, const Destination& destination, Imported& imported) {
  // Some releases of the tool saved the key misspelt.
  const std::optional<JsonView> misspelt = root.find("XZ_INIT_POSTION");
  const JsonView saved_place = misspelt ? *misspelt : root.at("XZ_INIT_POSITION");
  const std::array place = destination.options.pearl_at.value_or(
      std::array{bounded(saved_place, "X"), bounded(saved_place, "Z")});

  const Bank bank = read_bank(root);
  PearlCannon cannon{bank, bank};
  add_shots(root.at(flat_key), "", place, destination.rules, cannon);
  if (const auto lofts = root.find("IS_EJECTION_AVAILABLE"); lofts && lofts->boolean()) {
    add_shots(root.at("MOTION_FOR_EJECTIONS"), "-lofted", place, destination.rules, cannon);
  }
  imported.format = ImportFormat::lsp;
  set_pearl_cannon(cannon, imported);
}

}  // namespace tntaim::imports
