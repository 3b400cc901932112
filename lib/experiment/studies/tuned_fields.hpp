// The fields that `tune` may turn, as the search sees them.
#pragma once

#include "experiment/studies/axis.hpp"
#include "stats/search.hpp"

namespace skerry {

class TunedFields {
 public:
  /// Throws InputError unless every scenario takes every axis, over all its range.
  TunedFields(const std::vector<BaseScenario>& bases, std::vector<Axis> axes);

  const std::vector<Dimension>& all() const { return dimensions_; }

  /// None if it is unset, or differs between the scenarios.
  const std::optional<double>& today(std::size_t dimension) const { return today_[dimension]; }

  /// It leaves out those that stay as they are today.
  Assignments changes(const Setting& setting) const;

 private:
  void add(const std::vector<BaseScenario>& bases, const Axis& axis);
  void try_corners(const BaseScenario& base) const;

  std::vector<Axis> axes_;
  std::vector<Dimension> dimensions_;
  std::vector<std::optional<double>> today_;
};

}  // namespace skerry
