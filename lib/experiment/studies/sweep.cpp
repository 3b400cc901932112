#include "experiment/studies/sweep.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "experiment/results/warnings.hpp"

namespace skerry {
namespace {

bool changes_nothing(const SweepGrid& grid, std::size_t axis,
                     std::span<const std::uint64_t> fingerprints) {
  const std::size_t count = grid.axes()[axis].values.size();
  const std::size_t stride = grid.stride(axis);
  for (std::size_t point = 0; point < grid.size(); ++point) {
    if (point / stride % count > 0 && fingerprints[point] != fingerprints[point - stride]) {
      return false;
    }
  }
  return count > 1;
}

}  // namespace

SweepGrid::SweepGrid(std::vector<Axis> axes) : axes_(std::move(axes)), strides_(axes_.size()) {
  for (std::size_t i = axes_.size(); i-- > 0;) {
    axes_[i].values = axes_[i].listed();
    axes_[i].range.reset();
    strides_[i] = size_;
    size_ *= axes_[i].values.size();
    if (size_ > kMaxVariants) {
      throw InputError(fmt::format("--vary: the grid has more than the limit of {} points",
                                   with_commas(kMaxVariants)));
    }
  }
}

Assignments SweepGrid::changes(std::size_t point) const {
  Assignments changes;
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    changes.push_back(axes_[i].assignment(value(point, i)));
  }
  return changes;
}

Sweep sweep(const BaseScenario& base, const SweepGrid& grid, const Seeds& seeds, FigureId figure,
            bool keep_roles, Runner& runner) {
  Sweep result{base.scenario().name, grid, figure, seeds.size(), {}, {}};
  result.points.reserve(grid.size());
  Warnings warnings;
  std::size_t empty = 0;
  std::vector<std::uint64_t> fingerprints;
  const auto at = [&](std::size_t point) { return base.with(grid.changes(point), "--vary"); };
  runner.run({{grid.size(), at, seeds}}, [&](std::size_t /*point*/, const Tally& tally) {
    fingerprints.push_back(fingerprint_of(tally.rows()));
    std::optional<Summary>& summary = result.points.emplace_back();
    if (tally.rows().empty() && ++empty < grid.size()) return warnings.add_empty();
    warnings.add(summary.emplace(tally.summarize()));
    if (!keep_roles) summary->roles = std::vector<RoleSummary>();
  });
  result.warnings = warnings.list("point");
  for (std::size_t axis = 0; axis < grid.axes().size(); ++axis) {
    if (changes_nothing(grid, axis, fingerprints)) {
      result.warnings.push_back(grid.axes()[axis].path + " changed no battle.");
    }
  }
  return result;
}

}  // namespace skerry
