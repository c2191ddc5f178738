#include "bridge/dots.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

#include "observe/flights.hpp"

namespace tntaim::bridge {
namespace {

using observed::distance;

/// How far the entity has come at each point of its path.
std::vector<double> distances_along(std::span<const PathPoint> path) {
  std::vector<double> along;
  for (std::size_t i = 0; i < path.size(); ++i) {
    along.push_back(i == 0 ? 0 : along.back() + distance(path[i - 1].position, path[i].position));
  }
  return along;
}

DottedArc dotted(const Track& track, std::span<const double> along, std::size_t count) {
  const std::vector<PathPoint>& path = track.path;
  DottedArc arc;
  std::size_t next = 1;
  for (std::size_t dot = 0; dot < count; ++dot) {
    int tick = path.back().tick;
    if (dot + 1 == count) {
      arc.dots.push_back(path.back().position);
    } else {
      const double wanted =
          along.back() * static_cast<double>(dot) / static_cast<double>(count - 1);
      while (next + 1 < path.size() && along[next] <= wanted) {
        ++next;
      }
      const double share = (wanted - along[next - 1]) / (along[next] - along[next - 1]);
      const Vec3 from = path[next - 1].position;
      arc.dots.push_back(from + ((path[next].position - from) * share));
      tick = path[next].tick;
    }
    arc.checked += tick < track.unchecked_from.value_or(tick + 1) ? 1 : 0;
  }
  return arc;
}

/// Empty for a track that is not to be drawn.
std::vector<std::vector<double>> distinct_paths(std::span<const Track> tracks) {
  std::vector<std::vector<double>> distances;
  std::map<std::array<double, 3>, const Track*> by_end;
  for (const Track& track : tracks) {
    const Vec3 end = track.end.position;
    const auto [first, added] = by_end.try_emplace({end.x, end.y, end.z}, &track);
    const bool repeat = !added && first->second->path == track.path;
    distances.push_back(repeat ? std::vector<double>{} : distances_along(track.path));
  }
  return distances;
}

/// A few whole arcs show more than one dot of each of a thousand.
void thin_out(std::vector<std::vector<double>>& paths, std::size_t most_dots) {
  constexpr std::size_t least_dots = 12;
  const std::size_t room = std::max<std::size_t>(most_dots / least_dots, 1);
  const auto count = static_cast<std::size_t>(
      std::ranges::count_if(paths, [](const auto& path) { return !path.empty(); }));
  const std::size_t stride = (count + room - 1) / room;
  std::size_t seen = 0;
  for (std::vector<double>& path : paths) {
    if (!path.empty() && seen++ % stride != 0) {
      path.clear();
    }
  }
}

}  // namespace

std::vector<DottedArc> dotted_arcs(std::span<const Track> tracks, double spacing,
                                   std::size_t most) {
  std::vector<std::vector<double>> distances = distinct_paths(tracks);
  thin_out(distances, most);
  double total = 0;
  std::size_t drawn = 0;
  for (const std::vector<double>& along : distances) {
    total += along.empty() ? 0 : along.back();
    drawn += along.empty() ? 0 : 1;
  }
  // Each arc has one dot more than it has gaps.
  const double gap = most > drawn ? std::max(spacing, total / static_cast<double>(most - drawn))
                                  : std::numeric_limits<double>::infinity();
  std::vector<DottedArc> arcs;
  std::size_t left = most;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const std::vector<double>& along = distances[i];
    const std::size_t count =
        along.empty() ? 0 : std::min(left, static_cast<std::size_t>(along.back() / gap) + 1);
    arcs.push_back(count == 0 ? DottedArc{} : dotted(tracks[i], along, count));
    left -= count;
  }
  return arcs;
}

std::vector<Vec3> outline_of(const CellRange& cells) {
  constexpr int most_gaps = 16;
  const Vec3 low = corner_of(cells.from);
  const Vec3 high = corner_of(cells.to) + Vec3{1, 1, 1};
  std::vector<Vec3> dots;
  for (unsigned corner = 0; corner < 8; ++corner) {
    Vec3 start;
    for (int axis = 0; axis < 3; ++axis) {
      start[axis] = (corner >> axis & 1U) != 0 ? high[axis] : low[axis];
    }
    dots.push_back(start);
    for (int axis = 0; axis < 3; ++axis) {
      const double side = high[axis] - start[axis];
      const int gaps = static_cast<int>(std::min<double>(side, most_gaps));
      for (int step = 1; step < gaps; ++step) {
        dots.emplace_back(start)[axis] += side * step / gaps;
      }
    }
  }
  return dots;
}

}  // namespace tntaim::bridge
