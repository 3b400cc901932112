// One team's awake units, gathered each tick into columns that the vector kernels can read.
#pragma once

#include <span>
#include <vector>

#include "sim/unit.hpp"

namespace skerry {

/// From this many awake units up, a crowd is sorted into a grid. Below it, the grid has one cell,
/// which is all pairs in id order. Sums round differently in the two, so the switch depends on the
/// count alone and never on the CPU.
inline constexpr std::size_t kGridFrom = 100;

/// The most lanes in any vector. Columns are this much longer than the crowd.
inline constexpr std::uint32_t kMaxLanes = 16;

/// A range of places in a crowd.
struct Run {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A rectangle of grid cells; the ends are past the last.
struct Window {
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  std::uint32_t top = 0;
  std::uint32_t bottom = 0;
};

/// Cells are numbered row by row, so each row of a window is one run of the crowd.
struct Grid {
  Box bounds;
  float cells_per_unit = 0;
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;
  std::vector<std::uint32_t> starts;

  bool is_single_cell() const { return cells_per_unit == 0; }

  std::uint32_t line_at(float offset, std::uint32_t count) const {
    const auto last = static_cast<float>(count - 1);
    return static_cast<std::uint32_t>(std::min(std::max(offset * cells_per_unit, 0.0F), last));
  }
  std::uint32_t column_at(float x) const { return line_at(x - bounds.min.x, columns); }
  std::uint32_t row_at(float y) const { return line_at(y - bounds.min.y, rows); }

  Window window(const Box& box) const {
    if (is_single_cell()) return {0, 1, 0, 1};
    if (!box.overlaps(bounds)) return {};
    return {column_at(box.min.x), column_at(box.max.x) + 1, row_at(box.min.y),
            row_at(box.max.y) + 1};
  }
  Run run(const Window& window, std::uint32_t row) const {
    return {starts[row * columns + window.left], starts[row * columns + window.right]};
  }
  Run whole_row(std::uint32_t row) const { return run({0, columns, 0, rows}, row); }
};

/// A run of the crowd, or of other patches, and the box round it.
struct Patch {
  Run run;
  Box box;
};

struct Crowd {
  using Column = std::vector<float>;
  struct VectorColumn {
    Column x;
    Column y;

    Vec2 operator[](std::size_t place) const { return {x[place], y[place]}; }
    void set(std::size_t place, Vec2 value) {
      x[place] = value.x;
      y[place] = value.y;
    }
  };

  std::uint32_t size = 0;
  Grid grid;
  float largest_radius = 0;

  // What is gathered. *move* and *collide* keep the positions up to date, but not the grid.
  std::vector<std::int32_t> id;
  VectorColumn position;
  VectorColumn velocity;
  Column speed;
  Column radius;
  Column health;
  Column vision;
  Column separation_radius;
  Column seeks;  ///< 1 if it must know its nearest opponent, however far; else 0.

  // What each unit senses.
  std::vector<std::int32_t> nearest;  ///< An opponent in sight, or sought; else -1.
  Column nearest_squared;
  Column opponents;           ///< How many are in sight.
  VectorColumn to_opponents;  ///< The sum of the offsets to them.
  Column allies;
  Column closest_squared;  ///< Nobody awake, of either team, is closer than this.
  VectorColumn separation;
  VectorColumn alignment;
  VectorColumn cohesion;
  Column rally;  ///< Extra cohesion, kept only while some role gives it.
  VectorColumn push;

  // A two-level tree for finding the nearest from afar, built only in ticks that need it.
  std::vector<Patch> strips;  ///< Runs of `patches`.
  std::vector<Patch> patches;

  std::vector<std::uint32_t> sort_keys;

  UnitId unit_at(std::size_t place) const { return static_cast<UnitId>(id[place]); }
  Point2 position_at(std::size_t place) const { return Point2{} + position[place]; }

  /// In the grid's order, units lie all over memory, and waiting for them is most of a huge tick.
  void prefetch_ahead(std::span<const Unit> units, std::uint32_t place) const {
    constexpr std::uint32_t kAhead = 12;
    constexpr std::size_t kCacheLine = 64;
    if (place + kAhead >= size) return;
    const auto* bytes = reinterpret_cast<const char*>(&units[unit_at(place + kAhead)]);
    for (std::size_t at = 0; at < sizeof(Unit); at += kCacheLine) __builtin_prefetch(bytes + at);
  }

  /// Visits at least everyone who was inside the box when the crowd was gathered.
  template <class Visit>
  void for_each_near(const Box& box, Visit visit) const {
    const Window window = grid.window(box);
    for (std::uint32_t row = window.top; row < window.bottom; ++row) {
      const Run run = grid.run(window, row);
      for (std::uint32_t place = run.begin; place < run.end; ++place) visit(place);
    }
  }
};

/// Sizes the columns and fills in `id`: by grid cell and then by id, or by id alone.
void arrange(Crowd& crowd, std::span<const Unit> units, std::span<const UnitId> members,
             bool use_grid);

/// Fills in `strips` and `patches`.
void build_patches(Crowd& crowd);

}  // namespace skerry
