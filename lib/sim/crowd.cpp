#include "sim/crowd.hpp"

#include <numeric>

namespace skerry {
namespace {

void make_room(Crowd& crowd) {
  const std::size_t length = crowd.size + kMaxLanes;
  if (crowd.id.size() >= length) return;
  crowd.id.resize(length);
  crowd.nearest.resize(length);
  for (Crowd::VectorColumn* column :
       {&crowd.position, &crowd.velocity, &crowd.to_opponents, &crowd.separation, &crowd.alignment,
        &crowd.cohesion, &crowd.push}) {
    column->x.resize(length);
    column->y.resize(length);
  }
  for (Crowd::Column* column :
       {&crowd.speed, &crowd.radius, &crowd.health, &crowd.vision, &crowd.separation_radius,
        &crowd.seeks, &crowd.nearest_squared, &crowd.opponents, &crowd.allies,
        &crowd.closest_squared, &crowd.rally}) {
    column->resize(length);
  }
}

// Cells are about as wide as the default vision, and wider where that would leave most empty.
void fit_grid(Grid& grid, std::span<const Unit> units, std::span<const UnitId> members) {
  constexpr float kCellSide = 0.08F;
  grid.bounds = {};
  for (const UnitId id : members) grid.bounds.add(units[id].position);
  const Vec2 extent = grid.bounds.max - grid.bounds.min;
  const std::size_t most_cells = 4 * members.size() + 16;
  grid.starts.reserve(most_cells + 2);
  for (float side = kCellSide;; side *= 2) {
    grid.cells_per_unit = 1 / side;
    grid.columns = static_cast<std::uint32_t>(extent.x * grid.cells_per_unit) + 1;
    grid.rows = static_cast<std::uint32_t>(extent.y * grid.cells_per_unit) + 1;
    if (std::size_t{grid.columns} * grid.rows <= most_cells) return;
  }
}

// A counting sort, which keeps each cell in id order.
void sort_into_grid(Crowd& crowd, std::span<const Unit> units, std::span<const UnitId> members) {
  Grid& grid = crowd.grid;
  fit_grid(grid, units, members);
  grid.starts.assign(std::size_t{grid.columns} * grid.rows + 2, 0);
  crowd.sort_keys.resize(members.size());
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Point2 position = units[members[i]].position;
    crowd.sort_keys[i] = grid.row_at(position.y) * grid.columns + grid.column_at(position.x);
    ++grid.starts[crowd.sort_keys[i] + 2];
  }
  std::partial_sum(grid.starts.begin(), grid.starts.end(), grid.starts.begin());
  for (std::size_t i = 0; i < members.size(); ++i) {
    crowd.id[grid.starts[crowd.sort_keys[i] + 1]++] = static_cast<std::int32_t>(members[i]);
  }
}

}  // namespace

void arrange(Crowd& crowd, std::span<const Unit> units, std::span<const UnitId> members,
             bool use_grid) {
  crowd.size = static_cast<std::uint32_t>(members.size());
  crowd.strips.clear();
  make_room(crowd);
  if (use_grid && !members.empty()) return sort_into_grid(crowd, units, members);

  Grid& grid = crowd.grid;
  grid.cells_per_unit = 0;
  grid.columns = grid.rows = 1;
  grid.starts.resize(2);
  grid.starts[1] = crowd.size;
  for (std::size_t i = 0; i < members.size(); ++i) {
    crowd.id[i] = static_cast<std::int32_t>(members[i]);
  }
}

void build_patches(Crowd& crowd) {
  constexpr std::uint32_t kPatchSize = 16;
  crowd.patches.clear();
  for (std::uint32_t row = 0; row < crowd.grid.rows; ++row) {
    const Run all = crowd.grid.whole_row(row);
    if (all.begin == all.end) continue;
    Patch strip{{static_cast<std::uint32_t>(crowd.patches.size()), 0}, {}};
    for (std::uint32_t begin = all.begin; begin < all.end; begin += kPatchSize) {
      Patch patch{{begin, std::min(begin + kPatchSize, all.end)}, {}};
      for (std::uint32_t i = begin; i < patch.run.end; ++i) patch.box.add(crowd.position_at(i));
      strip.box.add(patch.box.min);
      strip.box.add(patch.box.max);
      crowd.patches.push_back(patch);
    }
    strip.run.end = static_cast<std::uint32_t>(crowd.patches.size());
    crowd.strips.push_back(strip);
  }
}

}  // namespace skerry
