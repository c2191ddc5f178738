#include "bridge/dots.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>
#include <tuple>

#include "support/printing.hpp"

namespace tntaim::test {
namespace {

using namespace bridge;

Track through(const std::vector<Vec3>& points) {
  Track track;
  for (const Vec3 point : points) {
    track.path.push_back({static_cast<int>(track.path.size()), point, {}});
  }
  track.end.position = points.back();
  return track;
}

}  // namespace

TEST_CASE("dots are evenly spaced, however uneven the speed") {
  std::vector tracks{through({{0, 0, 0}, {0, 0, 0}, {0, 1, 0}, {0, 4, 0}, {4, 4, 0}, {4, 4, 0}})};
  tracks[0].unchecked_from = 4;
  const DottedArc arc = dotted_arcs(tracks, 2, 100).at(0);
  CHECK(arc.dots == std::vector<Vec3>{{0, 0, 0}, {0, 2, 0}, {0, 4, 0}, {2, 4, 0}, {4, 4, 0}});
  CHECK(arc.checked == 2);
}

TEST_CASE("the spacing widens to keep within the budget, and repeats cost nothing") {
  const Track far = through({{0, 0, 0}, {900, 0, 0}});
  const std::vector tracks{far, far, through({{0, 0, 0}, {0, 0, 300}}), through({{1, 1, 1}})};
  const std::vector<DottedArc> arcs = dotted_arcs(tracks, 1, 123);
  CHECK(arcs[0].dots.size() == 91);
  CHECK(arcs[1].dots.empty());
  CHECK(arcs[2].dots.size() == 31);
  CHECK(arcs[3].dots == std::vector{Vec3{1, 1, 1}});

  const std::vector<DottedArc> starved = dotted_arcs(tracks, 1, 1);
  CHECK(starved[0].dots == std::vector{Vec3{900, 0, 0}});
  CHECK(starved[2].dots.empty());
}

TEST_CASE("an outline has each corner and each step of an edge once") {
  std::set<std::tuple<double, double, double>> distinct;
  const std::vector<Vec3> dots = outline_of({{0, 0, 0}, {2, 1, 0}});
  for (const Vec3 dot : dots) {
    distinct.emplace(dot.x, dot.y, dot.z);
  }
  CHECK(dots.size() == 8 + (4 * 2) + (4 * 1));
  CHECK(distinct.size() == dots.size());
  CHECK(distinct.contains({3, 2, 1}));
  CHECK(outline_of({{0, 0, 0}, {999, 999, 999}}).size() == 8 + (12 * 15));
}

}  // namespace tntaim::test
