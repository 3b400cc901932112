// The fields that `tune` may turn, as the search sees them.
#pragma once

#include "experiment/axis.hpp"
#include "stats/search.hpp"

namespace skerry {

class Knobs {
 public:
  /// Throws InputError unless every scenario takes every axis, over all its range.
  Knobs(const std::vector<Subject>& subjects, std::vector<Axis> axes);

  const std::vector<Knob>& all() const { return knobs_; }

  /// None if it is unset, or differs between the scenarios.
  const std::optional<double>& today(std::size_t knob) const { return today_[knob]; }

  /// It leaves out those that stay as they are today.
  Assignments changes(const Setting& setting) const;

 private:
  void add(const std::vector<Subject>& subjects, const Axis& axis);
  void try_corners(const Subject& subject) const;

  std::vector<Axis> axes_;
  std::vector<Knob> knobs_;
  std::vector<std::optional<double>> today_;
};

}  // namespace skerry
