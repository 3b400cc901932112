// Where one team's units lie in the crowd, by place on the map.
#pragma once

#include <span>
#include <vector>

#include "sim/crowd/column.hpp"
#include "sim/unit.hpp"

namespace skerry {

/// From this many awake units up, each team is sorted into a grid. Below it, the grid has one cell,
/// which is all pairs in id order. Sums round differently in the two, so the switch depends on the
/// count alone and never on the CPU.
inline constexpr std::size_t kGridFrom = 100;

/// A range of places in the crowd.
struct Run {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  std::uint32_t size() const { return end - begin; }
};

/// A rectangle of grid cells; the ends are past the last.
struct Window {
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  std::uint32_t top = 0;
  std::uint32_t bottom = 0;
};

/// A run of the crowd, or of other patches, and the box round it.
struct Patch {
  Run run;
  Box box;
};

/// Cells are numbered row by row, so each row of a window is one run of the crowd.
struct Grid {
  Run all;
  Box bounds;
  float columns_per_unit = 0;
  float rows_per_unit = 0;
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;
  /// If some cell is a heap, all pairs would take for ever, so others feel only so many of each
  /// cell. Otherwise it is 0.
  std::uint32_t most_felt = 0;
  std::vector<std::uint32_t> starts;
  std::vector<Point2> sort_positions;
  std::vector<std::uint32_t> sort_keys;

  // A two-level tree for finding the nearest from afar, built only in ticks that need it.
  std::vector<Patch> strips;  ///< Runs of `patches`.
  std::vector<Patch> patches;

  bool is_single_cell() const { return rows_per_unit == 0; }

  bool has_heap() const { return most_felt > 0; }

  static std::uint32_t line_at(float lines, std::uint32_t count) {
    const auto line = static_cast<std::int32_t>(std::clamp(lines, -1e9F, 1e9F));
    return std::min(static_cast<std::uint32_t>(std::max(line, 0)), count - 1);
  }
  std::uint32_t column_at(float x) const {
    return line_at((x - bounds.min.x) * columns_per_unit, columns);
  }
  std::uint32_t row_at(float y) const { return line_at((y - bounds.min.y) * rows_per_unit, rows); }

  Window window(const Box& box) const {
    if (is_single_cell()) return {0, 1, 0, 1};
    if (!box.overlaps(bounds)) return {};
    return {column_at(box.min.x), column_at(box.max.x) + 1, row_at(box.min.y),
            row_at(box.max.y) + 1};
  }
  /// The window that reaches so far round a point; or if that holds a throng, a smaller one that
  /// still holds dozens. So wide vision costs no more in a larger battle.
  Window window_of_nearest(Point2 center, float reach) const;

  Run run(const Window& window, std::uint32_t row) const {
    return {starts[row * columns + window.left], starts[row * columns + window.right]};
  }

  /// Calls `visit(run)` for those in a window; unless `most` is 0, for only so many of each cell.
  template <class Visit>
  [[gnu::always_inline]] void for_each_run(const Window& window, std::uint32_t most,
                                           Visit visit) const {
    const std::uint32_t width = most == 0 ? window.right - window.left : 1;
    for (std::uint32_t row = window.top; row < window.bottom; ++row) {
      for (std::uint32_t left = window.left; left < window.right; left += width) {
        Run part = run({left, left + width, 0, 0}, row);
        if (most > 0) part.end = std::min(part.end, part.begin + most);
        visit(part);
      }
    }
  }
  Run whole_row(std::uint32_t row) const { return run({0, columns, 0, rows}, row); }
};

/// Writes the members into `ids` from `first` on: by grid cell and then by id, or with no
/// `row_height` by id alone.
void arrange(Grid& grid, IntColumn& ids, std::uint32_t first, const Units& units,
             std::span<const UnitId> members, float row_height);

/// Fills in `strips` and `patches`.
void build_patches(Grid& grid, const PairColumn<Point2>& positions);

}  // namespace skerry
