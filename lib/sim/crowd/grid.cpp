#include "sim/crowd/grid.hpp"

#include <numeric>
#include <tuple>

namespace skerry {
namespace {

// Columns are narrow, since they cost a search nothing and make each run tight. Both they and the
// rows grow where most cells would be empty.
void fit_grid(Grid& grid, std::span<const Point2> positions, float row_height) {
  grid.bounds = {};
  for (const Point2 position : positions) grid.bounds.add(position);
  const Vec2 extent = grid.bounds.max - grid.bounds.min;
  const std::size_t most_cells = 2 * positions.size() + 16;
  grid.starts.reserve(most_cells + 2);
  grid.rows_per_unit = 1 / row_height;
  grid.columns_per_unit = 8 * grid.rows_per_unit;
  while (true) {
    grid.columns = static_cast<std::uint32_t>(extent.x * grid.columns_per_unit) + 1;
    grid.rows = static_cast<std::uint32_t>(extent.y * grid.rows_per_unit) + 1;
    if (std::size_t{grid.columns} * grid.rows <= most_cells) return;
    grid.columns_per_unit /= 2;
    grid.rows_per_unit = std::min(grid.rows_per_unit, grid.columns_per_unit);
  }
}

// A counting sort, which keeps each cell in id order.
void sort_into_cells(Grid& grid, IntColumn& ids, const Units& units,
                     std::span<const UnitId> members, float row_height) {
  grid.sort_positions.resize(members.size());
  std::ranges::transform(members, grid.sort_positions.begin(),
                         [&](UnitId id) { return units[id].position; });
  fit_grid(grid, grid.sort_positions, row_height);
  grid.starts.assign(std::size_t{grid.columns} * grid.rows + 2, 0);
  grid.starts[0] = grid.all.begin;
  grid.sort_keys.resize(members.size());
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Point2 position = grid.sort_positions[i];
    grid.sort_keys[i] = grid.row_at(position.y) * grid.columns + grid.column_at(position.x);
    ++grid.starts[grid.sort_keys[i] + 2];
  }
  // A cell is a heap if it holds several times as many as could stand in it side by side.
  float radius = kInfinity;
  for (const UnitId id : members) radius = std::min(radius, units[id].radius);
  const float room = 1 / (grid.rows_per_unit * grid.columns_per_unit * square(2 * radius));
  const auto most = static_cast<std::uint32_t>(std::min(4 + room, 1e6F));
  if (*std::max_element(grid.starts.begin() + 1, grid.starts.end()) > 4 * most) {
    grid.most_felt = most;
  }
  std::partial_sum(grid.starts.begin(), grid.starts.end(), grid.starts.begin());
  for (std::size_t i = 0; i < members.size(); ++i) {
    ids[grid.starts[grid.sort_keys[i] + 1]++] = static_cast<std::int32_t>(members[i]);
  }
}

}  // namespace

Window Grid::window_of_nearest(Point2 center, float reach) const {
  constexpr std::uint32_t kLeast = 64;
  constexpr std::uint32_t kMost = 160;
  const auto count_in = [&](const Window& cells) {
    std::uint32_t count = 0;
    for (std::uint32_t row = cells.top; row < cells.bottom; ++row) count += run(cells, row).size();
    return count;
  };
  Window wide = window(box_around(center, reach));
  if (all.size() <= kMost) return wide;
  float too_short = 0;
  for (std::uint32_t count = count_in(wide);
       count > kMost && (reach - too_short) * columns_per_unit > 1;) {
    const float middle = (too_short + reach) / 2;
    const Window narrow = window(box_around(center, middle));
    if (const std::uint32_t left = count_in(narrow); left < kLeast) {
      too_short = middle;
    } else {
      std::tie(reach, wide, count) = std::tuple(middle, narrow, left);
    }
  }
  return wide;
}

void arrange(Grid& grid, IntColumn& ids, std::uint32_t first, const Units& units,
             std::span<const UnitId> members, float row_height) {
  grid.all = {first, first + static_cast<std::uint32_t>(members.size())};
  grid.strips.clear();
  grid.most_felt = 0;
  if (row_height > 0 && !members.empty()) {
    return sort_into_cells(grid, ids, units, members, row_height);
  }

  grid.rows_per_unit = 0;
  grid.columns = grid.rows = 1;
  grid.starts.assign({grid.all.begin, grid.all.end});
  for (const UnitId id : members) ids[first++] = static_cast<std::int32_t>(id);
}

void build_patches(Grid& grid, const PairColumn<Point2>& positions) {
  constexpr std::uint32_t kPatchSize = 16;
  grid.patches.clear();
  for (std::uint32_t row = 0; row < grid.rows; ++row) {
    Patch strip{{static_cast<std::uint32_t>(grid.patches.size()), 0}, {}};
    grid.for_each_run({0, grid.columns, row, row + 1}, grid.most_felt, [&](Run all) {
      for (std::uint32_t begin = all.begin; begin < all.end; begin += kPatchSize) {
        Patch patch{{begin, std::min(begin + kPatchSize, all.end)}, {}};
        for (std::uint32_t i = begin; i < patch.run.end; ++i) {
          if (positions.x[i] != kInfinity) patch.box.add(positions[i]);
        }
        if (patch.box.empty()) continue;
        strip.box.add(patch.box.min);
        strip.box.add(patch.box.max);
        grid.patches.push_back(patch);
      }
    });
    strip.run.end = static_cast<std::uint32_t>(grid.patches.size());
    if (!strip.box.empty()) grid.strips.push_back(strip);
  }
}

}  // namespace skerry
