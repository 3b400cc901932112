#include "island/graph.hpp"

#include <array>
#include <numeric>

namespace skerry {

// Each cell takes the nearest of the sources that its neighbours have found.
std::vector<float> distances_from(const Mesh& mesh, std::span<const CellId> sources,
                                  std::vector<CellId> outermost) {
  const std::uint64_t unseen = ordered_pair(kInfinity, kNoCell);
  const std::span<const Point2> sites = mesh.sites;
  std::vector<std::uint64_t> nearest(sites.size(), unseen);  // The squared distance, and the id.
  for (const CellId source : sources) nearest[source] = ordered_pair(0, source);
  flood_without_branches(mesh, outermost, [&](CellId from, CellId to) {
    const auto source = static_cast<CellId>(nearest[from]);
    const std::uint64_t known = nearest[to];
    nearest[to] = std::min(known, ordered_pair(distance_squared(sites[to], sites[source]), source));
    return known == unseen;
  });

  std::vector<float> distances(sites.size());
  for (std::size_t cell = 0; cell < sites.size(); ++cell) {
    const auto bits = static_cast<std::uint32_t>(nearest[cell] >> 32);
    distances[cell] = std::sqrt(std::bit_cast<float>(bits));
  }
  return distances;
}

std::vector<float> distances_from(const Mesh& mesh, const std::vector<CellId>& sources) {
  return distances_from(mesh, sources, sources);
}

// A radix sort: on an island's few thousand cells it takes a tenth of std::sort's time.
void sort_by_value(std::vector<std::uint32_t>& ids, std::span<const float> values) {
  std::vector<std::uint64_t> items(ids.size());
  std::array<std::array<std::uint32_t, 256>, 4> starts{};
  const auto digit = [](std::uint64_t item, std::size_t place) {
    return item >> (32 + 8 * place) & 0xff;
  };
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const auto bits = std::bit_cast<std::uint32_t>(values[ids[i]]);
    const std::uint32_t ordered = bits ^ (-(bits >> 31) | 1U << 31);
    items[i] = std::uint64_t{ordered} << 32 | ids[i];
    for (std::size_t place = 0; place < 4; ++place) ++starts[place][digit(items[i], place)];
  }
  std::vector<std::uint64_t> sorted(ids.size());
  for (std::size_t place = 0; place < 4; ++place) {
    std::exclusive_scan(starts[place].begin(), starts[place].end(), starts[place].begin(), 0U);
    for (const std::uint64_t item : items) sorted[starts[place][digit(item, place)]++] = item;
    items.swap(sorted);
  }
  for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = static_cast<std::uint32_t>(items[i]);
}

}  // namespace skerry
