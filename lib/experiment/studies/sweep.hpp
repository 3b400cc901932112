// A grid of values: what does each do?
#pragma once

#include "experiment/runner/runner.hpp"
#include "experiment/studies/axis.hpp"

namespace skerry {

/// Every combination of some axes' values. The last axis changes fastest.
class SweepGrid {
 public:
  /// Throws InputError if it has more points than the limit.
  explicit SweepGrid(std::vector<Axis> axes);

  const std::vector<Axis>& axes() const { return axes_; }
  std::size_t size() const { return size_; }

  /// How many points on, an axis has its next value.
  std::size_t stride(std::size_t axis) const { return strides_[axis]; }

  const std::string& value(std::size_t point, std::size_t axis) const {
    return axes_[axis].values[point / strides_[axis] % axes_[axis].values.size()];
  }
  Assignments changes(std::size_t point) const;

 private:
  std::vector<Axis> axes_;
  std::vector<std::size_t> strides_;
  std::size_t size_ = 1;
};

struct Sweep {
  std::string scenario;
  SweepGrid grid;
  FigureId figure = kWinRate;  ///< The one that reports lead with.
  std::uint64_t runs = 0;
  std::vector<std::optional<Summary>> points;  ///< None where no seed gave a battle.
  std::vector<std::string> warnings;
};

/// The roles' figures are most of a summary, so they are kept only if wanted.
Sweep sweep(const BaseScenario& base, const SweepGrid& grid, const Seeds& seeds, FigureId figure,
            bool keep_roles, Runner& runner);

}  // namespace skerry
